package expedition_test

import (
	"os"
	"testing"

	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/houserules"
)

func BenchmarkTenHexesAndThreeFights(b *testing.B) {
	text, err := os.ReadFile("../bench/fights/expedition.yaml")
	if err != nil {
		b.Fatal(err)
	}
	for _, system := range houserules.Default().Names() {
		b.Run(system, func(b *testing.B) {
			e := read(b, expedition.Reader{}, string(text), system)
			b.ReportAllocs()
			if _, err := e.Play(b.Context(), expedition.Options{Runs: int64(b.N), Workers: 1}); err != nil {
				b.Fatal(err)
			}
		})
	}
}
