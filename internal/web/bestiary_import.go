package web

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/statblock"
)

// importShow shows what an import read and guessed.
func importShow(p *page) (templ.Component, error) {
	seq, _ := strconv.ParseInt(p.Query.Get("import"), 10, 64)
	if seq < 1 || campaign.Seq(seq) > p.Campaign.Seq() {
		return importView(p, nil, listing{}), nil
	}
	entry, inForce, err := p.Table.History().Entry(campaign.Seq(seq))
	if err != nil {
		return nil, err
	}
	told, _ := entry.For(p.Viewer)
	if !inForce || entry.Command != campaign.SpecOf(campaign.ImportMonsters{}).Name {
		return importView(p, nil, listing{}), nil
	}
	return importView(p, &told, pageOf(p, p.Campaign.MonstersOf(p.Viewer, entry), openedMonsters)), nil
}

// monstersImport reads the paste box and its files. It holds back for the one thing that only the referee can settle,
// since the text would have to be pasted again.
func monstersImport(t *posted) error {
	files, err := uploads(t, statblock.MaxBytes)
	if err != nil {
		return err
	}
	command := campaign.ImportMonsters{Text: t.r.PostFormValue("text"), Files: files, Move: statblock.Pace(t.r.PostFormValue("move"))}
	switch way := t.r.PostFormValue("ac"); way {
	case "":
		if err := checkACs(t, command); err != nil {
			return err
		}
	case "skip":
	default:
		command.AC = statblock.Direction(way)
	}
	entry, err := t.do(command)
	t.goTo(fmt.Sprint("import?import=", entry.Seq))
	return err
}

func checkACs(t *posted, command campaign.ImportMonsters) error {
	batch, err := command.Read(t.Table.Now())
	if i := slices.IndexFunc(batch.Problems, func(p statblock.Problem) bool { return p.OpenAC && p.Skipped }); i >= 0 {
		return input.Errorf("%s does not say whether a lower or a higher AC is better. Pick one under “Better AC is”, and read them again", batch.Problems[i].Name)
	}
	return err
}
