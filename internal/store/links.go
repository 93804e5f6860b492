package store

import (
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"time"
)

// LinkKind says what a link lets its holder do.
type LinkKind string

// The kinds of link.
const (
	RefereeLink LinkKind = "referee" // everything, in every campaign
	JoinLink    LinkKind = "join"    // pick a character in one campaign
	PlayerLink  LinkKind = "player"  // play that character
	TVLink      LinkKind = "tv"      // watch one campaign
)

// Link is a secret that stands in for an account.
type Link struct {
	ID       string    `json:"id"`
	Kind     LinkKind  `json:"kind" enum:"referee,join,player,tv"`
	Campaign string    `json:"campaign,omitempty"`
	Creature string    `json:"creature,omitempty" doc:"The character of a player's link."`
	Token    string    `json:"token,omitempty" doc:"The secret: a bearer token for the API."`
	Created  time.Time `json:"created"`
}

// Links returns every link that has not been revoked, oldest first.
func (s *Store) Links() ([]Link, error) { return links(s.readers, `ORDER BY rowid`) }

// LinkWith returns the link that has the token, or [ErrNotFound].
func (s *Store) LinkWith(token string) (Link, error) {
	return only(links(s.readers, `WHERE digest = ?`, digest(token)))
}

// CampaignLinks returns those of one campaign, oldest first.
func (s *Store) CampaignLinks(id string) ([]Link, error) {
	return links(s.readers, `WHERE campaign = ? AND campaign != '' ORDER BY rowid`, id)
}

const alike = `WHERE campaign = ? AND kind = ? AND creature = ?`

// Link returns the link of a kind for a campaign and a character, or [ErrNotFound].
func (s *Store) Link(kind LinkKind, campaign, creature string) (Link, error) {
	return only(links(s.readers, alike, campaign, kind, creature))
}

// StandingLink is [Store.Link] that makes the link if there is none.
func (s *Store) StandingLink(kind LinkKind, campaign, creature string) (Link, error) {
	link, err := s.Link(kind, campaign, creature)
	if !errors.Is(err, ErrNotFound) {
		return link, err
	}
	err = s.write(func(tx *transaction) error {
		token := rand.Text()
		_, err := tx.Exec(`INSERT INTO links (id, kind, campaign, creature, token, digest, created) VALUES (?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (campaign, kind, creature) DO NOTHING`, newID(), kind, campaign, creature, token, digest(token), time.Now().UnixMilli())
		if err == nil {
			link, err = only(links(tx, alike, campaign, kind, creature))
		}
		return err
	})
	return link, err
}

// RevokeLink ends some links for good, all together.
func (s *Store) RevokeLink(revoked ...Link) error {
	return s.write(func(tx *transaction) error {
		for _, link := range revoked {
			if _, err := tx.Exec(`DELETE FROM links WHERE id = ?`, link.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

func links(db querier, clause string, args ...any) ([]Link, error) {
	return collect(db, func(rows *sql.Rows, link *Link) error {
		return rows.Scan(&link.ID, &link.Kind, &link.Campaign, &link.Creature, &link.Token, moment{&link.Created})
	}, `SELECT id, kind, campaign, creature, token, created FROM links `+clause, args...)
}

// digest is what a token is looked up by, so that the time taken says nothing of how nearly it matched.
func digest(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}
