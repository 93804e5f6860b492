// Bench measures Scarbook beside other tools, and prints a Markdown table for each suite.
//
// Run it from the root of the repository, on a quiet machine:
//
//	go run ./bench [SUITE...]
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/scarbook/scarbook/input"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string) (err error) {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "scarbook-bench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	binary := filepath.Join(dir, "scarbook")
	if out, err := exec.Command("go", "build", "-o", binary, "github.com/scarbook/scarbook").CombinedOutput(); err != nil {
		return fmt.Errorf("building scarbook: %w\n%s", err, out)
	}
	fmt.Printf("%s, %s/%s, %d cores. Times are medians; a ratio over 1 means that Scarbook is faster.\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, s := range chosen {
		fmt.Fprintln(os.Stderr, "measuring", s.name)
		l := &lab{binary: binary, dir: dir}
		if s.run(l); l.err != nil {
			return fmt.Errorf("%s: %w", s.name, l.err)
		}
		l.print(os.Stdout, s.name)
	}
	return nil
}

func choose(names []string) (chosen []suite, err error) {
	if len(names) == 0 {
		return suites, nil
	}
	for _, name := range names {
		i, err := input.Position("suite", name, suites, func(s suite) string { return s.name })
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, suites[i])
	}
	return chosen, nil
}
