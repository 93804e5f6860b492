package expedition

import "github.com/scarbook/scarbook/clock"

// tally counts playings in whole numbers, so that the order of adding them up cannot matter.
type tally struct {
	runs, turnedBack, lost int64
	allHome, death, scar   int64
	minutesAway            int64         // of those that anyone came home from
	healing                map[int]int64 // likewise, by the days that the slowest took
	people                 []personTally
	legs                   []legTally // and last the way home of those who turned back
}

type personTally struct {
	fates         [missing + 1]int64
	scarred, days int64 // of those who came home
}

type legTally struct{ reached, fights, losses, wentWrong, turnedBack, lost int64 }

// count adds the playing that has just ended.
func (o *outing) count(away clock.Duration) {
	t := o.tally
	slowest, death, scar := 0, false, false
	for i := range o.people {
		p, counts := &o.people[i], &t.people[i]
		counts.fates[p.fate]++
		if death = death || p.fate == dead; p.fate != alive {
			continue
		}
		days := daysOf(o.took[p.actor])
		slowest, scar = max(slowest, days), scar || p.isScarred()
		counts.days += int64(days)
		counts.scarred += oneIf(p.isScarred())
	}
	t.runs++
	t.allHome += oneIf(o.gone == 0)
	t.death += oneIf(death)
	t.scar += oneIf(scar)
	if o.isLost() {
		t.lost++
		return
	}
	t.turnedBack += oneIf(o.homeward)
	t.minutesAway += int64(away / clock.Minute)
	t.healing[slowest]++
}

// daysOf counts a day once it is begun.
func daysOf(d clock.Duration) int { return int((max(0, d) + clock.Day - 1) / clock.Day) }

func oneIf(so bool) int64 {
	if so {
		return 1
	}
	return 0
}

func (t *tally) add(other *tally) {
	t.runs += other.runs
	t.turnedBack += other.turnedBack
	t.lost += other.lost
	t.allHome += other.allHome
	t.death += other.death
	t.scar += other.scar
	t.minutesAway += other.minutesAway
	for days, count := range other.healing {
		t.healing[days] += count
	}
	for i, p := range other.people {
		sum := &t.people[i]
		for f, count := range p.fates {
			sum.fates[f] += count
		}
		sum.scarred += p.scarred
		sum.days += p.days
	}
	for i, l := range other.legs {
		sum := &t.legs[i]
		sum.reached += l.reached
		sum.fights += l.fights
		sum.losses += l.losses
		sum.wentWrong += l.wentWrong
		sum.turnedBack += l.turnedBack
		sum.lost += l.lost
	}
}
