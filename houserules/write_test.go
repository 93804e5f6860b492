package houserules_test

import (
	"strings"
	"testing"

	"github.com/scarbook/scarbook/houserules"
)

func TestAWrittenFileHoldsJustWhatWasChanged(t *testing.T) {
	const file = `rules: called
settings:
  armor:
    bronze: {worth: 3, heavy: true}
    plate: {worth: 7}
  encounter_die:
  - {name: a ghost, encounter: true, tires: 0, puts_out: ''}
  - {name: a draught, encounter: false, tires: 0, puts_out: torch}
  initiative: listed
  shots:
    eyes: {bare: false}
`
	rules, err := houserules.Read("", strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	var written strings.Builder
	if err := rules.WriteFile(&written); err != nil || written.String() != file {
		t.Errorf("wrote\n%s%v", &written, err)
	}
}
