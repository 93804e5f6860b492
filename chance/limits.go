package chance

// Possible reports whether any way through a rule returns true, with choices left to tactics.
// It stops at the first that does.
func Possible(rule func(Asker) bool) bool {
	type found struct{}
	_, possible := catch[found](func() {
		Odds(func(ask Asker) bool {
			if rule(ask) {
				panic(found{})
			}
			return false
		})
	})
	return possible
}

// OddsWithin is [Odds] for a rule that may have too many ways through it. It gives up after so many.
func OddsWithin[R comparable](ways int, rule func(Asker) R) (endings []Ending[R], ok bool) {
	type tooMany struct{}
	_, gaveUp := catch[tooMany](func() {
		endings = Odds(func(ask Asker) R {
			if ways--; ways < 0 {
				panic(tooMany{})
			}
			return rule(ask)
		})
	})
	return endings, !gaveUp
}
