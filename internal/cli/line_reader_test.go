package cli

import (
	"slices"
	"testing"
)

func TestAQuoteOpensOnlyAtTheStartOfAWord(t *testing.T) {
	for line, want := range map[string][]string{
		`mark maud a goat's leg`:          {"mark", "maud", "a", "goat's", "leg"},
		`attack "goblin 1"  'Maud's cat'`: {"attack", "goblin 1", "Maud's cat"},
		`drop --pile="The ford" "" "open`: {"drop", "--pile=The ford", "", `"open`},
	} {
		if got := splitWords(line); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", line, got)
		}
	}
}

func TestTabGoesOnForAsLongAsTheOffersAgree(t *testing.T) {
	for begun, want := range map[string]string{"G": "goblin-", "ma": "maud ", "x": "x"} {
		if got := completeWord(begun, []string{"goblin-1", "goblin-2", "maud", "maud"}); got != want {
			t.Errorf("%s: got %q", begun, got)
		}
	}
}
