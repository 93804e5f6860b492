package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// MaxFights is how many fights can be prepared or paused at once.
const MaxFights = 200

// The names of the two sides that every fight starts with.
const (
	PartySide = "Party"
	FoeSide   = "Foes"
)

// PrepareFight saves a fight for later. The players know nothing of it.
type PrepareFight struct {
	Name     string `json:"name,omitempty" doc:"What to call it. Default: its foes."`
	Foes     []Foes `json:"foes,omitempty" doc:"Who is in it."`
	Notes    string `json:"notes,omitempty" doc:"The referee's notes."`
	RealDice bool   `json:"real_dice,omitempty" doc:"Ask for the foes' hit points rather than roll them."`
}

func (p PrepareFight) run(t *tx) error {
	t.secretf("Preparing a fight")
	f, err := p.prepare(t)
	t.secretf("Prepared %s", f.Name)
	return err
}

func (p PrepareFight) prepare(t *tx) (battle, error) {
	name, err := typed("name", p.Name, sheet.MaxName)
	_, notesErr := typed("notes", p.Notes, MaxNotes)
	if err := cmp.Or(err, notesErr); err != nil {
		return battle{}, err
	}
	if len(fights.ids(t)) >= MaxFights {
		return battle{}, input.Errorf("a campaign holds at most %d fights at once; discard some", MaxFights)
	}
	f := battle{ID: t.newID(), Order: t.order(), Notes: p.Notes, Status: Prepared, Sides: []side{{Name: PartySide}, {Name: FoeSide}}}
	f.Name, f.Unnamed = t.freeFightName(f.ID, name), name == ""
	t.rolled = !p.RealDice
	for _, foes := range p.Foes {
		if _, err := foes.add(t, &f); err != nil {
			return f, err
		}
	}
	t.putFight(&f)
	return f, nil
}

// StartFight starts a prepared fight, resumes a paused one, or starts one with the foes given.
// A fight that is running is paused.
type StartFight struct {
	Fight Ref `json:"fight,omitempty" doc:"A prepared or paused fight. Leave it out to start a new one."`
	PrepareFight
	With      []Ref    `json:"with,omitempty" doc:"Who of the party is there. Default: all the living characters."`
	Surprised []string `json:"surprised,omitempty" doc:"The sides that are surprised: Party, Foes, or another's name."`
	Unseen    int      `json:"unseen,omitempty" minimum:"0" maximum:"1000" doc:"How many of the foes stay hidden, counted from the last."`
}

func (s StartFight) run(t *tx) error {
	t.secretf("Starting a fight")
	f, err := s.pick(t)
	if err != nil {
		return err
	}
	if present, found := t.presentFight(); found && present.ID != f.ID {
		t.putAway(present)
	}
	f = f.edit()
	switch f.Status {
	case Running:
		return refuse(Stale, "%s is already on", f.title())
	case Prepared:
		t.titlef("%s begins", veil(f.Name+": the fight", "A fight"))
		if err := s.begin(t, &f); err != nil {
			return err
		}
	default:
		t.titlef("Back to %s", f.title())
	}
	f.Status = Running
	stages.put(t, "", f.ID)
	fights.put(t, f.ID, f)
	t.retime()
	return nil
}

func (s StartFight) pick(t *tx) (battle, error) {
	switch {
	case s.Fight == "":
		return s.prepare(t)
	case len(s.Foes) > 0:
		return battle{}, input.Errorf("give a fight or its foes, not both")
	case s.Name != "" || s.Notes != "":
		return battle{}, input.Errorf("a name and notes are for a new fight; that one has its own")
	}
	return t.findFight(s.Fight)
}

func (s StartFight) begin(t *tx, f *battle) error {
	party, err := t.findAll(s.With)
	if err != nil {
		return input.At(err, "with")
	}
	for _, c := range party {
		if f.sideOf(c.ID) < 0 && (c.Role == Character || c.Role == Follower && len(s.With) > 0) {
			f.Sides[0].Members = append(f.Sides[0].Members, c.ID)
		}
	}
	for _, name := range s.Surprised {
		i, err := f.findSide(name)
		if err != nil {
			return err
		}
		f.Sides[i].Surprised = true
	}
	foes := slices.DeleteFunc(t.foesOf(*f), func(c Creature) bool { return c.Lurks })
	t.reveal(*f, foes[:max(0, len(foes)-s.Unseen)])
	if f.Round = f.firstRound(); f.Round == 0 {
		t.sayf("Surprise: a free go before the first round.")
	}
	return nil
}

// firstRound is 0, a free go, if some sides are surprised and not all.
func (f battle) firstRound() int {
	if slices.ContainsFunc(f.Sides, func(s side) bool { return s.Surprised }) &&
		slices.ContainsFunc(f.Sides, func(s side) bool { return !s.Surprised && len(s.Members) > 0 }) {
		return 0
	}
	return 1
}
