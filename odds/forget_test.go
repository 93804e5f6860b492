package odds

import (
	"os"
	"reflect"
	"testing"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/harm"
)

// skirmish returns its model, with so many of the second side dead already.
func skirmish(t *testing.T, dead int) *model {
	t.Helper()
	file, err := os.Open("testdata/skirmish.yaml")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	e, err := encounter.Read("skirmish.yaml", file)
	if err != nil {
		t.Fatal(err)
	}
	f := e.Fight()
	for i := range dead {
		f.Sides[1].Members[i].State = &harm.State{Condition: harm.Dead}
	}
	m, err := newModel(f, lens{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTablesKeptFromASmallerFightNeverChangeAResult(t *testing.T) {
	fresh, used := newField(skirmish(t, 0), nil, 1), newField(skirmish(t, 3), nil, 1)
	if _, err := used.play(t.Context(), 2, 2000); err != nil {
		t.Fatal(err)
	}
	want, err := fresh.play(t.Context(), 1, 2000)
	if err != nil {
		t.Fatal(err)
	}
	used.deploy(fresh.model)
	if got, err := used.play(t.Context(), 1, 2000); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v; want %v", got, err, want)
	}
}

func TestForgettingTablesNeverChangesAResult(t *testing.T) {
	m := skirmish(t, 0)
	roomy, cramped := newField(m, findFloors(m), 1), newField(m, findFloors(m), 1)
	cramped.budget = 0
	want, err := roomy.play(t.Context(), 1, 2000)
	if err != nil {
		t.Fatal(err)
	}
	got, err := cramped.play(t.Context(), 1, 2000)
	if err != nil || !reflect.DeepEqual(got, want) || len(cramped.columns) >= len(roomy.columns) {
		t.Errorf("with %d columns rather than %d, got %v and %v; want %v", len(cramped.columns), len(roomy.columns), got.wins, err, want.wins)
	}
}
