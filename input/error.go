// Package input reads what people type and save, and says what is wrong with it.
package input

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Error is a fault in what the user gave, as opposed to a failure of the program.
type Error struct {
	File  string   // empty if it did not come from a file
	Line  int      // 0 if unknown
	Path  []string // the keys and list positions that lead to the value
	Cause string
}

// Errorf returns an [Error] with a formatted cause.
func Errorf(format string, args ...any) error {
	return &Error{Cause: fmt.Sprintf(format, args...)}
}

// IsError reports whether err is the user's to fix.
func IsError(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}

// At marks err as a fault in the value that the keys lead to. It returns nil for nil.
func At(err error, keys ...string) error {
	if err == nil {
		return nil
	}
	located := asError(err)
	if located.Line == 0 {
		located.Path = slices.Concat(keys, located.Path)
	}
	return located
}

// asError returns a copy of the [Error] in err, or makes one from its message.
func asError(err error) *Error {
	if found, ok := errors.AsType[*Error](err); ok {
		clone := *found
		return &clone
	}
	return &Error{Cause: err.Error()}
}

// Key returns the last key of the path, which is what a person would look for on the line.
func (e *Error) Key() string {
	for _, key := range slices.Backward(e.Path) {
		if _, err := strconv.Atoi(key); err != nil {
			return key
		}
	}
	return ""
}

func (e *Error) Error() string {
	place := e.File
	switch {
	case e.Line > 0 && place == "":
		place = fmt.Sprintf("line %d", e.Line)
	case e.Line > 0:
		place = fmt.Sprintf("%s:%d", place, e.Line)
	}
	parts := []string{place, Printable(e.Key()), e.Cause}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
}
