package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/scarbook/scarbook/input"
)

// Campaigns hold the referee's secrets and the tokens that guard them, so only their owner may read them.
const (
	privateDir  = 0o700
	privateFile = 0o600
)

// DefaultDir returns $SCARBOOK_DATA, or else the place where this system keeps a user's data.
func DefaultDir() (string, error) {
	if dir := os.Getenv("SCARBOOK_DATA"); dir != "" {
		return dir, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", input.Errorf("there is no place to keep campaigns (%v): name a directory with --data", err)
	}
	return filepath.Join(base, "scarbook"), nil
}

func userDataDir() (string, error) {
	switch runtime.GOOS {
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	case "windows":
		return os.UserCacheDir() // %LocalAppData%: a database must not roam while it is open
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// prepare makes the directory and an empty database if they are missing. SQLite would leave the file readable
// by all; it gives its other files the permissions of this one.
func prepare(path string) error {
	err := os.MkdirAll(filepath.Dir(path), privateDir)
	if err == nil {
		// Closing a file drops every lock that the process holds on it, so never open one that exists.
		var file *os.File
		if file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, privateFile); err == nil {
			return file.Close()
		}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && (pathErr.Path != path || !errors.Is(err, fs.ErrExist)) {
		return unusable(filepath.Dir(path), pathErr.Err)
	}
	return nil
}

func unusable(path string, cause error) error {
	return &input.Error{File: path, Cause: fmt.Sprintf("campaigns cannot be kept here (%v): name another directory with --data", cause)}
}
