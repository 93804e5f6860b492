package statblock_test

import (
	"encoding/json"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/statblock"
)

var rules = houserules.Default()

func readFile(t *testing.T, path string) statblock.Batch {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return read(t, path, string(data))
}

func read(t *testing.T, name, text string) statblock.Batch {
	t.Helper()
	batch, err := statblock.Reader{Rules: rules}.Read(name, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return batch
}

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// checkUsable checks that a monster comes out complete: the rules accept it, and have nothing to add or drop.
func checkUsable(t *testing.T, m statblock.Monster) {
	t.Helper()
	resolved, err := m.Resolve(rules)
	if err != nil {
		t.Fatalf("%s: %v", m.Name, err)
	}
	if got, want := asJSON(t, m), asJSON(t, resolved); got != want {
		t.Fatalf("read as\n%s\nbut resolves to\n%s", got, want)
	}
}

var swordsman = sync.OnceValue(func() statblock.Monster {
	m, err := statblock.Reader{}.ReadOne("Brann: AC 14, HD 3, Att greatsword")
	if err != nil {
		panic(err)
	}
	return m
})
