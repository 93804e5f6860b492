package odds

import (
	"os"
	"reflect"
	"testing"

	"github.com/scarbook/scarbook/encounter"
)

func TestForgettingTablesNeverChangesAResult(t *testing.T) {
	file, err := os.Open("testdata/skirmish.yaml")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	e, err := encounter.Read("skirmish.yaml", file)
	if err != nil {
		t.Fatal(err)
	}
	m, err := newModel(e.Fight(), lens{})
	if err != nil {
		t.Fatal(err)
	}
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
