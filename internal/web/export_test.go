package web

import "github.com/scarbook/scarbook/internal/access"

// ScreenPaths lists the pages of a campaign that a visitor of that standing may open.
func ScreenPaths(standing access.Need) (paths []string) {
	for _, sc := range screens() {
		if sc.Needs >= standing {
			paths = append(paths, sc.Path)
		}
	}
	return paths
}

// KeyTitle is what the pages call a key of a sheet or of the rules.
var KeyTitle = keyTitle
