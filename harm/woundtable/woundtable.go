// Package woundtable suggests what a wound looks like, by its kind, its severity and where it is.
//
// A description is story: it never changes what a wound does. Only a wound that has killed
// is described as a death, since even the victim of a lethal one can still be tended.
package woundtable

import (
	_ "embed" // the tables
	"slices"
	"sync"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Tables holds the descriptions and the oracle. A list given in a file replaces the one that Scarbook comes with.
type Tables struct {
	Gore   Gore                 `json:"gore" enum:"mild,full" doc:"How plainly wounds are described."`
	Kinds  map[sheet.Kind]Table `json:"wound_tables" ours:"true" doc:"Descriptions of wounds, for each kind of harm. The table called other serves any kind that has none."`
	Oracle Oracle               `json:"oracle" ours:"true" doc:"Two lists, from which a word each is drawn to prompt a description."`
}

// Gore is how plainly wounds are described.
type Gore string

// The values of the gore setting.
const (
	Mild Gore = "mild"
	Full Gore = "full"
)

// Other names the table for harm of no kind, or of a kind whose own table has nothing that fits.
const Other sheet.Kind = "other"

// Table is the descriptions of one kind of harm.
type Table struct {
	Light   []Entry `json:"light" doc:"Light wounds and grazes."`
	Serious []Entry `json:"serious" doc:"Serious wounds, Injuries and called hits."`
	Lethal  []Entry `json:"lethal" doc:"Lethal and incurable wounds, Maimings and criticals."`
	Killing []Entry `json:"killing" doc:"Blows that kill on the spot."`
}

// Entry is one description. In either wording, {place} stands for where the wound is.
type Entry struct {
	Text    string `json:"text" doc:"The description. {place} stands for where the wound is."`
	Gory    string `json:"gory,omitempty" doc:"The wording under gore: full, if it differs."`
	Place   string `json:"place,omitempty" enum:"head,eyes,torso,arm,hand,leg" doc:"Where it must be. Left out, it fits anywhere."`
	Lasting bool   `json:"lasting,omitempty" doc:"It harms for good, so it fits only a wound that does."`
}

// DecodeInput reads a bare description, or an entry spelled out.
func (e *Entry) DecodeInput(v input.Value) (err error) {
	if v.IsMap() {
		err = input.DecodeFields(v, input.Fields(e))
	} else {
		e.Text, err = v.Text()
	}
	if err == nil && e.Text == "" {
		return input.Errorf("give the description under \"text\"")
	}
	return err
}

// Oracle is two lists of words.
type Oracle struct {
	First  []string `json:"first" doc:"How it is."`
	Second []string `json:"second" doc:"What it touches."`
}

// CheckKinds refuses a table for a kind of harm that there is none of.
func (t *Tables) CheckKinds(kinds []sheet.Kind) error {
	return input.At(input.Respell("kind of harm", &t.Kinds, append(slices.Clip(kinds), Other)), "wound_tables")
}

//go:embed tables.yaml
var tablesYAML string

// Default returns the tables that Scarbook comes with. Replace their maps and lists rather than write to them.
var Default = sync.OnceValue(func() Tables { return input.MustDecode[Tables]("tables.yaml", tablesYAML) })
