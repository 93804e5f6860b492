package store

import (
	"crypto/rand"
	"errors"
	"time"
)

// ticket is the kind of a link that stands for the referee's, once. It opens nothing by itself.
const ticket LinkKind = "ticket"

// ticketLife allows for a browser that is slow to start.
const ticketLife = 5 * time.Minute

// Ticket returns a link that lets the referee in once, and soon. It is for a browser's command line, which others can read.
func (s *Store) Ticket() (Link, error) { return s.StandingLink(ticket, "", rand.Text()) }

// Redeem returns the link that has a token, or [ErrNotFound]. A ticket is spent, and gives the referee's.
func (s *Store) Redeem(token string) (Link, error) {
	link, err := s.LinkWith(token)
	if err != nil || link.Kind != ticket {
		return link, err
	}
	err = s.write(func(tx *transaction) error {
		_, err := tx.Exec(`DELETE FROM links WHERE kind = ? AND created < ?`, ticket, time.Now().Add(-ticketLife).UnixMilli())
		return errors.Join(err, changesRow(ErrNotFound)(tx.Exec(`DELETE FROM links WHERE id = ?`, link.ID)))
	})
	if err != nil {
		return Link{}, err
	}
	return s.StandingLink(RefereeLink, "", "")
}
