package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
)

// mostSlotsDrawn is the largest pack that is drawn slot by slot.
const mostSlotsDrawn = 24

func printCreature(w io.Writer, c campaign.CreatureView) {
	fmt.Fprintln(w, strong.Render(c.Name), faint.Render("· "+string(c.Role)))
	printWrapped(w, "  ", "  ", stateInWords(c))
	for _, line := range woundsInWords(c) {
		printWrapped(w, "  ", "    ", line)
	}
	var body, tracks, remedies [][]string
	for _, limb := range c.Picture.Figure {
		body = append(body, []string{limb.Part.String(), string(limb.Armor) + when(limb.Broken, " (shattered)"), styledIfAny(blood, limb.Word)})
	}
	if c.Picture.Shield != "" {
		body = append(body, []string{"shield", string(c.Picture.Shield), ""})
	}
	for _, track := range c.Tracks {
		tracks = append(tracks, []string{track.Name, track.String()})
	}
	for _, remedy := range c.Remedies {
		remedies = append(remedies, []string{remedy.Key, remedy.Label})
	}
	if c.Sheet != nil {
		printSection(w, "Sheet", sheetRows(c))
	}
	printSection(w, "Body", body)
	printSection(w, "Tracks, for 'ruling'", tracks)
	printSection(w, "Timers", timerRows(c.Timers))
	printSection(w, "Remedies, for 'remedy'", remedies)
	if c.Pack != nil {
		printSection(w, "Pack", loadRows(*c.Pack))
	}
	if c.Sheet != nil {
		printNotes(w, c.Sheet.Notes)
	}
}

func sheetRows(c campaign.CreatureView) [][]string {
	s := c.Sheet
	rows := [][]string{
		{"kit", kit(s)},
		{"rolls", fmt.Sprintf("attack %+d, save %+d, AC %d", s.Attack, s.SaveBonus(), c.AC) + when(s.Morale > 0, fmt.Sprintf(", morale %d", s.Morale))},
	}
	for _, weapon := range s.Routine() {
		rows = append(rows, []string{"attack", joinWords(" ", weapon.Name, weapon.Damage.String())})
	}
	for _, special := range s.Special {
		rows = append(rows, []string{"special", special})
	}
	return rows
}

func packRows(view campaign.View) (rows [][]string) {
	for _, member := range view.Party {
		if member.Pack != nil && member.Condition != harm.Dead {
			rows = append(rows, loadRows(*member.Pack)...)
		}
	}
	for _, vehicle := range view.Vehicles {
		rows = append(rows, loadRows(vehicle)...)
	}
	for _, pile := range view.Piles {
		since := when(!strings.HasSuffix(pile.Name, pile.Since.String()), "left on "+pile.Since.String())
		rows = append(rows, []string{pile.Name, joinWords(": ", since, goodsInWords(pile.Items, pile.Coins))})
	}
	for _, light := range view.Lights {
		rows = append(rows, []string{light.Name, cmp.Or(when(light.Left > 0, light.Left.String()+" of light left"), "out")})
	}
	return rows
}

func loadRows(p campaign.PackView) [][]string {
	room := fmt.Sprintf("%d of %d free", p.Free, p.Load.Slots)
	if p.Over > 0 {
		room = blood.Render(fmt.Sprintf("%d over %d", p.Over, p.Load.Slots))
	}
	words := joinWords(", ", room, when(p.Load.Tired > 0, fmt.Sprintf("%d %s", p.Load.Tired, p.Burden)), p.Pace,
		when(p.Rides != "" && p.Bearer != "", "on "+p.Bearer), when(p.Pulls != "" && p.Bearer != "", "pulls "+p.Bearer),
		when(len(p.Carries) > 0, "with "+strings.Join(p.Carries, ", ")))
	if p.Load.Slots+p.Over <= mostSlotsDrawn {
		words = strings.Repeat("■", p.Load.Items+p.Load.Coins+p.Load.Carried) + strings.Repeat("×", p.Load.Tired) + strings.Repeat("□", p.Free) + " " + words
	}
	rows := [][]string{{p.Name, words}}
	if goods := goodsInWords(p.Items, p.Coins); goods != "" {
		rows = append(rows, []string{"", faint.Render(goods)})
	}
	return rows
}

func goodsInWords(items []burden.Item, coins int) string {
	var words []string
	for _, item := range items {
		words = append(words, item.String())
	}
	return joinWords(", ", append(words, when(coins > 0, thousands(int64(coins))+" coins"))...)
}
