package odds_test

import (
	"testing"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/odds"
)

func benchmark(b *testing.B, options odds.Options, files ...string) {
	for _, file := range files {
		for _, system := range houserules.Default().Names() {
			b.Run(file+"/"+system, func(b *testing.B) {
				f := load(b, file+".yaml", system)
				for b.Loop() {
					compute(b, f, options)
				}
			})
		}
	}
}

func BenchmarkSimulate(b *testing.B) {
	benchmark(b, odds.Options{Method: odds.Simulate, Fights: 1_000_000, Workers: 1}, "duel", "line", "skirmish", "battle")
}

func BenchmarkExact(b *testing.B) {
	benchmark(b, odds.Options{Method: odds.Exact}, "duel", "ogre", "stalemate", "bear", "line")
}

func BenchmarkAuto(b *testing.B) { benchmark(b, odds.Options{}, "skirmish", "battle") }

func BenchmarkWeigh(b *testing.B) {
	for system, question := range map[string]string{"locations": "Aim", "called": "Aim", "qualitative": "Which", "soak": "Twist"} {
		b.Run(system, func(b *testing.B) {
			f := load(b, "skirmish.yaml", system)
			prompt := prompted(b, f, 0, question, 20, 3)
			for b.Loop() {
				weigh(b, f, prompt, odds.Goal{})
			}
		})
	}
}
