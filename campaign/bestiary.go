package campaign

import (
	"github.com/scarbook/scarbook/sheet"
)

// monster returns a copy of the bestiary's sheet of that name.
func (t *tx) monster(name string) (sheet.Sheet, error) { return sheet.Lookup(name, sheet.Bestiary()) }
