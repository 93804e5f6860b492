// Release builds a static archive for each system into dist/, with checksums and third-party licences.
//
// Run it from the root of the repository:
//
//	go run ./internal/release VERSION [OS/ARCH...]
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/release VERSION [OS/ARCH...]")
		os.Exit(2)
	}
	if len(os.Args) > 2 {
		targets = os.Args[2:]
	}
	if err := release(os.Args[1], "dist"); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, name := range targets {
		system, arch, _ := strings.Cut(name, "/")
		file, archive, err := target{system, arch}.pack(version)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(dir, file), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), file)
		fmt.Println(filepath.Join(dir, file))
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

type target struct{ system, arch string }

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

// pack returns the name and the bytes of the target's archive.
func (t target) pack(version string) (name string, archive []byte, err error) {
	dir, err := os.MkdirTemp("", "scarbook-release-")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	name = fmt.Sprintf("scarbook-%s-%s-%s", version, t.system, t.arch)
	if err := t.fill(filepath.Join(dir, name), version); err != nil {
		return "", nil, err
	}
	if t.system == "windows" {
		archive, err = zipped(os.DirFS(dir))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(dir))
	return name + ".tar.gz", archive, err
}

func (t target) fill(dir, version string) error {
	flags := "-s -w -X github.com/scarbook/scarbook/internal/cli.release=" + version
	if _, err := t.goTool("build", "-trimpath", "-ldflags", flags, "-o", dir+string(filepath.Separator), "."); err != nil {
		return err
	}
	for _, name := range []string{"LICENSE", "README.md", "CHANGELOG.md"} {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o644); err != nil {
			return err
		}
	}
	licences, err := t.licences()
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(dir, "THIRD-PARTY-LICENSES.txt"), licences, 0o644),
		copyManual(filepath.Join(dir, "docs")))
}

// copyManual leaves out the program that writes one of its pages.
func copyManual(to string) error {
	if err := os.CopyFS(to, os.DirFS("docs")); err != nil {
		return err
	}
	return filepath.WalkDir(to, func(path string, _ fs.DirEntry, err error) error {
		if kind := filepath.Ext(path); err == nil && (kind == ".go" || kind == ".tmpl") {
			return os.Remove(path)
		}
		return err
	})
}
