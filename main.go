// Scarbook runs wound rules for old-school tabletop games and gives their odds.
package main

import (
	"os"

	"github.com/scarbook/scarbook/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
