package main

import (
	"testing"
	"time"

	"github.com/scarbook/scarbook/internal/server/servertest"
)

// BenchmarkTap is the server suite's tap with the server in the same process, for profiling.
func BenchmarkTap(b *testing.B) {
	table, err := startFight(servertest.Start(b, b.TempDir()).Referee())
	if err == nil {
		err = table.openScreens()
	}
	for move := 0; err == nil && b.Loop(); move++ {
		_, err = table.tap(move, time.Now())
	}
	if err != nil {
		b.Fatal(err)
	}
}
