package web

import (
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// pose is where a part is drawn, and where its marks go.
type pose struct {
	shape       string
	mirrored    bool
	gash, crack string
}

var poses = [len(sheet.Parts)]pose{
	sheet.WeaponArm: {"arm", false, "translate(31 66)", "translate(25 84)"},
	sheet.OffArm:    {"arm", true, "translate(32 62)", "translate(34 49)"},
	sheet.RightLeg:  {"leg", false, "translate(49 126)", "translate(48 145)"},
	sheet.LeftLeg:   {"leg", true, "translate(49 126)", "translate(48 145)"},
	sheet.Torso:     {"torso", false, "translate(64 66) scale(1.2)", "translate(53 58) scale(1.3)"},
	sheet.Head:      {"head", false, "translate(62 19)", "translate(54 11) scale(.8)"},
}

func (p pose) transform() string {
	if p.mirrored {
		return "matrix(-1 0 0 1 120 0)"
	}
	return ""
}

func isArmored(limb harm.Limb) bool { return limb.Armor != "" && limb.Armor != sheet.NoArmor }

// armorClass picks the pattern. A group's own grade is drawn as plain steel.
func armorClass(limb harm.Limb) string {
	if limb.Broken {
		return "shattered"
	}
	switch limb.Armor {
	case sheet.Leather, sheet.Chain, sheet.Plate, sheet.Dragonscale:
		return string(limb.Armor)
	}
	return ""
}

// figureInWords says all that the drawing shows.
func figureInWords(picture harm.Picture) string {
	var parts []string
	for _, limb := range picture.Figure {
		words := []string{spaced(limb.Part.String())}
		if limb.Word != "" {
			words = append(words, limb.Word)
		}
		if isArmored(limb) && !limb.Broken {
			words = append(words, "in "+string(limb.Armor))
		}
		if len(words) > 1 {
			parts = append(parts, strings.Join(words, " "))
		}
	}
	if picture.Shield == harm.Whole {
		parts = append(parts, "a shield")
	}
	if len(parts) == 0 {
		return "Unarmoured and unhurt"
	}
	return capital(strings.Join(parts, ", "))
}

// shatteredPieces lists what an armourer could mend.
func shatteredPieces(picture harm.Picture) []string {
	var pieces []string
	for _, limb := range picture.Figure {
		if limb.Broken {
			pieces = append(pieces, spaced(limb.Part.String())+" armour")
		}
	}
	if picture.Shield == harm.Shattered {
		pieces = append(pieces, "shield")
	}
	return pieces
}

// mostCounters is how many dice or boxes are drawn one by one. More become a bar.
const mostCounters = 24

func filled(g harm.Gauge) float64 { return min(1, max(0, float64(g.Value)/float64(max(1, g.Max)))) }

// gaugeTone is how alarming a gauge should look.
func gaugeTone(g harm.Gauge) tone {
	left := filled(g)
	if g.Style == harm.Boxes {
		left = 1 - left
	}
	switch {
	case left <= 0.25:
		return bad
	case left <= 0.5:
		return warn
	}
	return good
}

// boxMark names a box of a track, unless the box before has the same name.
func boxMark(g harm.Gauge, box int) string {
	if box >= len(g.Marks) || box > 0 && g.Marks[box] == g.Marks[box-1] {
		return ""
	}
	return g.Marks[box]
}

func dieShape(sides int) string {
	switch sides {
	case 4, 6, 8, 10, 12:
		return "#d" + strconv.Itoa(sides)
	}
	return "#d20"
}

func severityTone(s sheet.Severity) tone {
	return [...]tone{plain, warn, bad, bad, bad}[s]
}

// pictureOf spares a mule the human figure.
func pictureOf(c campaign.CreatureView) harm.Picture {
	if c.Pack != nil && !c.Pack.IsPerson() {
		c.Picture.Figure = nil
	}
	return c.Picture
}
