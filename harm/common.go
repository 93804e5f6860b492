package harm

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/sheet"
)

// Common holds the settings and tables that all systems share.
type Common struct {
	sheet.Tables

	ToHit      ToHit `json:"to_hit" enum:"meet,beat" ours:"true" doc:"Whether an attack must meet armour class or beat it."`
	Naturals   bool  `json:"natural_rolls" ours:"true" doc:"Whether a natural 1 always misses and a natural 20 always hits."`
	MinDamage  int   `json:"min_damage" ours:"true" minimum:"0" maximum:"100" doc:"The least damage that a hit does, before any soak."`
	RolledAC   int   `json:"rolled_ac" ours:"true" minimum:"0" maximum:"100" doc:"What an attack is rolled against where armour does not make it harder."`
	SaveTarget int   `json:"save_target" ours:"true" minimum:"0" maximum:"100" doc:"A save or a check must come to more than this."`

	GetUpAfter   clock.Span `json:"get_up_after" ours:"true" doc:"How long after a fight the down get up."`
	DieAfter     clock.Span `json:"die_after" ours:"true" doc:"How long after a fight the untended dying die."`
	LightHeals   clock.Span `json:"light_heals" ours:"true" doc:"How long a light wound or a graze takes to heal."`
	SeriousHeals clock.Span `json:"serious_heals" ours:"true" doc:"How long a serious wound or a called hit takes to heal."`
	LethalHeals  clock.Span `json:"lethal_heals" ours:"true" doc:"How long a tended lethal wound or a critical takes to heal."`
}

// ToHit is whether a tie with armour class hits.
type ToHit string

// The values of the to_hit setting.
const (
	Meet ToHit = "meet"
	Beat ToHit = "beat"
)

// NewCommon returns the shared rules at their defaults.
func NewCommon() *Common {
	return &Common{
		Tables:       sheet.DefaultTables(),
		ToHit:        Meet,
		Naturals:     true,
		MinDamage:    1,
		RolledAC:     10,
		SaveTarget:   15,
		GetUpAfter:   clock.Exactly(1, clock.Turn),
		DieAfter:     clock.Exactly(1, clock.Turn),
		LightHeals:   clock.Exactly(3, clock.Day),
		SeriousHeals: clock.Exactly(4, clock.Week),
		LethalHeals:  clock.Exactly(12, clock.Week),
	}
}

// MissOrHit names the outcomes of an attack roll.
var MissOrHit = []string{Miss, "hit"}

// Hits rolls the attack: d20 + attack bonus against ac, keeping the lowest of 1 + extra dice.
func (c *Common) Hits(ask chance.Asker, b *Blow, ac, extra int) bool {
	need := ac - b.Attacker.Sheet.Attack
	if c.ToHit == Beat {
		need++
	}
	if c.Naturals {
		need = min(max(need, 2), 20)
	}
	return b.Lands(ask.Roll(chance.Roll{
		Label: "to hit",
		Owner: b.Attacker.ID,
		Dice:  dice.Lowest(1+extra, 20),
		Scale: chance.AtLeast(need, MissOrHit),
	}) > 0)
}

// Lands returns hit, and makes a miss the verdict.
func (b *Blow) Lands(hit bool) bool {
	if !hit {
		b.Verdict = Miss
		b.Varyf(missed, &b.Attacker, &b.Victim)
	}
	return hit
}

// ExtraDice returns the one more die that Disadvantage rolls, if the referee or the rule gives it. It does not stack.
func (b *Blow) ExtraDice(disadvantage bool) int {
	if disadvantage || b.Disadvantage {
		return 1
	}
	return 0
}

// Damage rolls the weapon's damage.
func (c *Common) Damage(ask chance.Asker, b *Blow) Impact {
	return Impact{Damage: max(c.MinDamage, ask.Roll(chance.Roll{Label: "damage", Owner: b.Attacker.ID, Dice: b.Weapon.Damage}))}
}

// Resist is the default: a victim can do nothing about an impact before it lands.
func (*Common) Resist(_ chance.Asker, _ *Blow, impact Impact) (Impact, bool) { return impact, false }

// SizesUp is the safe default: the victim's state may matter to any swing.
func (*Common) SizesUp(*sheet.Sheet) bool { return true }

// Brings is the safe default: all of the attacker's state may matter.
func (*Common) Brings(f *Fighter, _ *sheet.Weapon) State { return f.State }

// BeginGo is the default: nobody loses a go.
func (*Common) BeginGo(s State) (State, bool) { return s, true }

// Hindrance is the default: wounds do not affect checks.
func (*Common) Hindrance(State, []sheet.Part) Hindrance { return Hindrance{} }

// Timers is the default: the down get up and the dying die.
func (c *Common) Timers(_ *sheet.Sheet, b Body) []Timer { return c.Aftermath(b) }

// Remedies is the default: magic can close any wound.
func (*Common) Remedies(_ *sheet.Sheet, b Body) []Remedy { return Cures(b, nil) }

// LevelUp is the default: a level does nothing for the body.
func (*Common) LevelUp(chance.Asker, *Fighter, *Body) {}
