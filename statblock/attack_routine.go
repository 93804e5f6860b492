package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// readAttacks makes the usual routine the sheet's attacks, and notes the rest as special.
func (r *reading) readAttacks() {
	listed := cmp.Or(r.fields[keyAttacks], r.fields[keyCount])
	listed, _ = after(listed, "att ")
	damages := parsePhrases(r.fields[keyDamage], true, false)
	attacks := parsePhrases(listed, false, len(damages) > 0)
	if most := 2 * sheet.MaxAttacks; len(attacks) > most || len(damages) > most {
		r.doubt("it lists more than %d attacks, and only the first were read", most)
		attacks, damages = attacks[:min(most, len(attacks))], damages[:min(most, len(damages))]
	}
	if r.keepsBest {
		keepBest(attacks)
	}
	attacks = pairUp(attacks, damages)
	traits := r.special
	r.special = nil
	r.chooseRoutine(attacks)
	for _, damage := range damages {
		if !damage.used && (!damage.byWeapon || damage.more) || damage.more {
			r.note(damage.text)
		}
	}
	for _, trait := range traits {
		r.note(trait)
	}
	if len(r.m.Attacks) == 0 {
		r.guess("weapon", sheet.Unarmed().Name, "it has no attack that deals damage")
	}
}

// keepBest reads d8+d8 as Cairn does.
func keepBest(attacks []phrase) {
	for i, p := range attacks {
		text := strings.ReplaceAll(strings.ToLower(p.text), " ", "")
		if again := strings.Count(text, fmt.Sprintf("+d%d", p.damage.sides)); again > 0 {
			attacks[i].damage = roll{count: 1 + again, sides: p.damage.sides, best: true}
			attacks[i].more = strings.Contains(text, ",")
		}
	}
}

// pairUp gives each attack its damage from a list that is printed apart: by name, or else by position.
func pairUp(attacks, damages []phrase) []phrase {
	for i := range attacks {
		if attacks[i].name == "" && i > 0 && attacks[i].hasRoll { // "claws d4 & d4"
			attacks[i-1].name = singular(attacks[i-1].name)
			attacks[i].name = attacks[i-1].name
		}
	}
	if len(damages) == 0 {
		return attacks
	}
	if len(attacks) == 0 || len(attacks) == 1 && attacks[0].name == "" && len(damages) > 1 {
		routine := slices.Clone(damages)
		for i := range damages {
			damages[i].used = true
		}
		if len(attacks) == 1 && routine[len(routine)-1].choice == 0 {
			routine[0].count = attacks[0].count
		}
		return routine
	}
	if blows := oneEach(attacks, damages); blows != nil {
		attacks = blows
	}
	for i := range attacks {
		attacks[i].take(byName(attacks[i], damages))
	}
	for i := range attacks {
		if !attacks[i].used {
			attacks[i].take(byPosition(attacks, i, damages))
		}
	}
	return attacks
}

// oneEach spells "2 claws/1 bite" out blow by blow, if the damage is too: "1d4/1d4/1d8".
func oneEach(attacks, damages []phrase) (blows []phrase) {
	total := 0
	for _, p := range attacks {
		if p.option == 0 {
			total += p.count
		}
	}
	nameless := 0
	for _, p := range damages {
		if p.name == "" && p.hasRoll && p.option == 0 {
			nameless++
		}
	}
	if total != nameless || total > sheet.MaxAttacks {
		return nil
	}
	for _, p := range attacks {
		times := 1
		if p.option == 0 {
			times, p.count = p.count, 1
		}
		blows = append(blows, slices.Repeat([]phrase{p}, times)...)
	}
	return blows
}

func byName(attack phrase, damages []phrase) (best *phrase) {
	own, most := words(attack.name), 0
	for i := range damages {
		score := 0
		for _, word := range words(damages[i].text) {
			if len(word) > 2 && slices.Contains(own, word) {
				score += 2
			}
		}
		if score > 0 && !damages[i].used {
			score++
		}
		if score > most {
			best, most = &damages[i], score
		}
	}
	// In "1d8 or by weapon", the dice are for a weapon that the referee does not pick.
	if best != nil && attack.option == 0 && best.byWeapon && !best.hasRoll {
		for i := range damages {
			if d := &damages[i]; d.hasRoll && d.name == "" && i+1 < len(damages) && &damages[i+1] == best {
				best.used = true
				return d
			}
		}
	}
	return best
}

func byPosition(attacks []phrase, i int, damages []phrase) *phrase {
	for j := range damages {
		if !damages[j].used && (attacks[i].option > 0 || damages[j].option == 0) {
			return &damages[j]
		}
	}
	if only := &damages[0]; len(damages) == 1 && only.name == "" && attacks[i].option == 0 && !isSpecial(attacks[i].name) {
		return only
	}
	return nil
}

func (p *phrase) take(damage *phrase) {
	if damage == nil {
		return
	}
	p.used, damage.used = true, true
	p.name = cmp.Or(p.name, damage.name)
	if !p.hasRoll {
		p.damage, p.hasRoll, p.byWeapon, p.plus = damage.damage, damage.hasRoll, p.byWeapon || damage.byWeapon, p.plus+damage.plus
	}
	if !p.hasRoll && !p.byWeapon {
		p.more = true
	}
}

// wounds reports whether an attack is a blow that deals damage, stated or not.
func (p *phrase) wounds() bool {
	return p.hasRoll || p.byWeapon || !p.more && (p.name == "" || isBlow(p.name))
}

// chooseRoutine takes, of each choice, the first option that deals damage.
func (r *reading) chooseRoutine(attacks []phrase) {
	ordinary := slices.ContainsFunc(attacks, func(p phrase) bool { return p.wounds() && !isSpecial(p.name) })
	strikes := func(p phrase) bool { return p.wounds() && (!ordinary || !isSpecial(p.name)) }
	picked := map[int]int{}
	for _, p := range slices.Backward(attacks) {
		if strikes(p) && (!p.loose || !slices.ContainsFunc(attacks, func(other phrase) bool { return !other.loose && strikes(other) })) {
			picked[p.choice] = p.option
		}
	}
	for _, p := range attacks {
		option, chosen := picked[p.choice]
		switch {
		case !p.wounds() && !isSpecial(p.name), !strikes(p) && p.option == 0:
			r.note(p.text)
		case !chosen || p.option != option:
			r.note("or " + p.text)
		default:
			if r.addBlows(p); p.more || p.vague {
				r.note(p.text)
			}
		}
	}
}

func (r *reading) addBlows(p phrase) {
	weapon, guesses, ok := arm(p)
	if !ok {
		r.doubt("the damage of %s is past what a sheet can hold, so that attack is left out", input.Quote(p.text))
		return
	}
	room := sheet.MaxAttacks - len(r.m.Attacks)
	if p.count > room {
		r.doubt("a creature has at most %d attacks, so %d of %s are left out", sheet.MaxAttacks, p.count-room, input.Quote(p.text))
	}
	if room > 0 && !slices.ContainsFunc(r.m.Attacks, func(other sheet.Weapon) bool { return sameBlow(other, weapon) }) {
		for _, guess := range guesses {
			guess.Attack = len(r.m.Attacks) + 1
			r.m.Guesses = append(r.m.Guesses, guess)
		}
	}
	r.m.Attacks = append(r.m.Attacks, slices.Repeat([]sheet.Weapon{weapon}, min(p.count, room))...)
}

// sameBlow reports whether two attacks are repeats of one, such as two claws.
func sameBlow(a, b sheet.Weapon) bool {
	return a.Name == b.Name && a.Damage.String() == b.Damage.String()
}
