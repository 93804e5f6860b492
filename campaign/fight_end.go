package campaign

// PauseFight puts the running fight aside as it is, open questions and all.
type PauseFight struct{}

func (PauseFight) run(t *tx) error {
	f, err := t.runningFight()
	if err != nil {
		return err
	}
	t.titlef("Paused %s", f.title())
	t.putAway(f)
	t.retime()
	return nil
}

// EndFight ends the running fight. Its aftermath gathers the rolls that are owed.
type EndFight struct{}

func (EndFight) run(t *tx) error {
	f, err := t.runningFight()
	if err != nil {
		return err
	}
	for _, p := range prompts.all(t) {
		if p.Fight != f.ID {
			continue
		}
		if err := t.impossible("a question is still open (%s); answer or cancel it first", p.Title); err != nil {
			return err
		}
	}
	t.titlef("%s", veil(f.Name+": the fight ends", "The fight ends"))
	t.dropPrompts(f)
	f.Status = Aftermath
	fights.put(t, f.ID, f)
	t.retime()
	return nil
}

// CloseFight clears away a fight and its foes: one in its aftermath, or one that is prepared or paused.
type CloseFight struct {
	Fight Ref `json:"fight,omitempty" doc:"Default: the present one."`
}

func (c CloseFight) run(t *tx) error {
	f, err := t.findFight(c.Fight)
	if err != nil {
		return err
	}
	if f.Status == Running {
		if err := (EndFight{}).run(t); err != nil {
			return err
		}
	} else {
		t.secretf("Cleared away %s", f.Name)
	}
	t.discard(f)
	return nil
}

// putAway makes room for another fight.
func (t *tx) putAway(f battle) {
	if f.Status == Aftermath {
		t.discard(f)
		return
	}
	f.Status = Paused
	stages.remove(t, "")
	fights.put(t, f.ID, f)
}

// discard removes a fight, with its foes and its open questions.
func (t *tx) discard(f battle) {
	for _, s := range f.Sides {
		for _, c := range t.members(s) {
			if stances.remove(t, f.stanceID(c.ID)); !c.InParty() {
				t.dismiss(c)
			}
		}
	}
	if present, _ := stages.peek(t, ""); present == f.ID {
		stages.remove(t, "")
	}
	t.dropPrompts(f)
	fights.remove(t, f.ID)
}

func (t *tx) dropPrompts(f battle) {
	for _, p := range prompts.all(t) {
		if p.Fight == f.ID {
			prompts.remove(t, p.ID)
		}
	}
}
