package statblock_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/statblock"
)

// books holds published stat blocks, a folder a dialect, each with an expected.tsv. Their licences keep them out of the repository.
const books = "../../shared/statblocks"

func TestPublishedStatBlocksAreReadRight(t *testing.T) {
	keys, _ := filepath.Glob(filepath.Join(books, "*", "expected.tsv"))
	if len(keys) == 0 {
		t.Skip("no published stat blocks beside the repository")
	}
	for _, key := range keys {
		t.Run(filepath.Base(filepath.Dir(key)), func(t *testing.T) { checkDialect(t, key) })
	}
}

func checkDialect(t *testing.T, key string) {
	data, err := os.ReadFile(key)
	if err != nil {
		t.Fatal(err)
	}
	unread := map[string][]statblock.Monster{}
	rows, right := 0, 0
	for _, row := range strings.Split(strings.TrimRight(string(data), "\r\n"), "\n")[1:] {
		want := strings.Split(strings.TrimSuffix(row, "\r"), "\t")
		if _, read := unread[want[0]]; !read {
			unread[want[0]] = readFile(t, filepath.Join(filepath.Dir(key), want[0])).Monsters
		}
		var got []string
		if monsters := unread[want[0]]; len(monsters) > 0 {
			m := monsters[0]
			unread[want[0]] = monsters[1:]
			got = []string{want[0], m.Name, strconv.Itoa(m.Rank()), fmt.Sprint(*m.AC), strconv.Itoa(m.Move), strconv.Itoa(m.Morale)}
			checkUsable(t, m)
			checkFights(t, m)
		}
		if rows++; agrees(got, want) {
			right++
		} else {
			t.Logf("got %q, want %q", got, want)
		}
	}
	for file, monsters := range unread {
		if len(monsters) > 0 {
			t.Errorf("%s gave %d monsters too many", file, len(monsters))
		}
	}
	if t.Logf("%d of %d rows right", right, rows); right*100 < rows*98 {
		t.Error("under 98% of rows are right")
	}
}

// agrees passes over the cells that are left empty, where the book gives no one value.
func agrees(got, want []string) bool {
	for i := range want {
		if got == nil || want[i] != "" && got[i] != want[i] {
			return false
		}
	}
	return true
}
