package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text reads a file of at most limit bytes as UTF-8, or as UTF-16 if it starts with that mark.
// Bytes that are neither become U+FFFD.
func Text(name string, r io.Reader, limit int64) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(r, limit+1))
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // which does not repeat the name
	}
	if err != nil {
		return "", &Error{File: name, Cause: err.Error()}
	}
	if int64(len(raw)) > limit {
		return "", &Error{File: name, Cause: fmt.Sprintf("the file is larger than the limit of %g MB", float64(limit)/(1<<20))}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	if err != nil {
		return "", &Error{File: name, Cause: "this is not a text file; save it as UTF-8"}
	}
	return string(text), nil
}
