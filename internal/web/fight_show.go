package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// strikers holds who strikes next for each side, or nil.
type strikers struct {
	bySide []*campaign.FighterView
	picked int // the side of the one that the referee picked, or -1
}

// against returns who a tap on one of a side's cards has strike it, or nil.
func (s strikers) against(side int) *campaign.FighterView {
	if s.picked >= 0 && s.picked != side {
		return s.bySide[s.picked]
	}
	for i, striker := range s.bySide {
		if i != side && striker != nil {
			return striker
		}
	}
	return nil
}

func (s strikers) isNext(side int, id campaign.ID) bool {
	return s.bySide[side] != nil && s.bySide[side].ID == id
}

// pickToken names a fighter until it has had its go, after which the pick lapses and the next in line is up.
func pickToken(f *campaign.FightView, fighter campaign.FighterView) string {
	return fmt.Sprintf("%s.%d.%t", fighter.ID, f.Round, fighter.Acted)
}

func isUp(f campaign.FighterView) bool { return f.Condition == harm.Standing && !f.Fled }

func lineUp(p *page) strikers {
	s := strikers{bySide: make([]*campaign.FighterView, len(p.Fight.Sides)), picked: -1}
	for i, side := range p.Fight.Sides {
		for rank, fits := range []func(campaign.FighterView) bool{
			func(f campaign.FighterView) bool { return pickToken(p.Fight, f) == p.Query.Get("by") },
			func(f campaign.FighterView) bool { return f.CanAct && !f.Acted && !f.Hidden },
			func(f campaign.FighterView) bool { return f.CanAct && !f.Hidden }, // a blow would give the hidden away
			func(campaign.FighterView) bool { return p.isReferee() },           // who can overrule
		} {
			if at := slices.IndexFunc(side.Members, func(f campaign.FighterView) bool { return f.Mine && isUp(f) && fits(f) }); at >= 0 {
				if s.bySide[i] = &side.Members[at]; rank == 0 {
					s.picked = i
				}
				break
			}
		}
	}
	return s
}

// rank is a row of cards from one side.
type rank struct {
	campaign.SideView
	id   string
	side int
}

const ownRank = "own"

// ranksOf lays a fight out side by side. A phone shows its own character first, then those to strike, then the companions.
func ranksOf(p *page) (ranks []rank) {
	var last []rank
	for i, side := range p.Fight.Sides {
		whole := rank{SideView: side, id: strconv.Itoa(i), side: i}
		own := keep(side.Members, func(f campaign.FighterView) bool { return f.ID == p.Viewer.Creature })
		if len(own) == 0 {
			ranks = append(ranks, whole)
			continue
		}
		you := rank{SideView: campaign.SideView{Name: "You", Members: own, Surprised: side.Surprised}, id: ownRank, side: i}
		whole.Name, whole.Members = "Companions", keep(side.Members, func(f campaign.FighterView) bool { return !f.Mine })
		ranks, last = slices.Insert(ranks, 0, you), append(last, whole)
	}
	return keep(append(ranks, last...), func(r rank) bool { return len(r.Members) > 0 })
}

func roundName(f *campaign.FightView) string {
	if f.Round == 0 {
		return "Surprise"
	}
	return fmt.Sprintf("Round %d", f.Round)
}

// fighters lists everyone in the fight. Do not write to it.
func (p *page) fighters() []campaign.FighterView {
	if p.inFight == nil {
		for _, side := range p.Fight.Sides {
			p.inFight = append(p.inFight, side.Members...)
		}
	}
	return p.inFight
}

func isMarked(c campaign.CreatureView) bool {
	return len(c.Wounds) > 0 || c.Picture.Toll > sheet.Unharmed || c.Condition != harm.Standing || len(shatteredPieces(c.Picture)) > 0
}

func isFoe(f campaign.FighterView) bool { return f.Role == campaign.Foe }

func isMine(f campaign.FighterView) bool { return f.Mine }

func foesOf(f *campaign.FightView) (foes []campaign.FighterView) {
	for _, side := range f.Sides {
		foes = append(foes, keep(side.Members, isFoe)...)
	}
	return foes
}

// specialsOf reminds the referee, once for each kind of foe still up, of what no button plays: a breath, a poison.
func specialsOf(fighters []campaign.FighterView) (specials []string) {
	for _, f := range fighters {
		if !f.Mine || !isFoe(f) || !isUp(f) || len(f.Sheet.Special) == 0 {
			continue
		}
		if special := f.Sheet.Name + ": " + strings.Join(f.Sheet.Special, "; "); !slices.Contains(specials, special) {
			specials = append(specials, special)
		}
	}
	return specials
}
