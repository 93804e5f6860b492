package web

import (
	"errors"
	"mime/multipart"
	"net/http"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
)

// parseUploads reads a request's form if it is multipart, keeping so many bytes of its files in memory.
func parseUploads(r *http.Request, limit int64) error {
	err := r.ParseMultipartForm(limit)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	} else if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return input.Errorf("the upload could not be read (%v); send fewer or smaller files", err)
	}
	return nil
}

// uploads reads the text files of a multipart form.
func uploads(t *posted, limit int64) (files []campaign.MonsterFile, err error) {
	if err := parseUploads(t.r, limit); err != nil || t.r.MultipartForm == nil {
		return nil, err
	}
	for _, header := range t.r.MultipartForm.File["file"] {
		text, err := textOf(header, limit)
		if err != nil {
			return nil, err
		}
		files = append(files, campaign.MonsterFile{Name: header.Filename, Text: text})
	}
	return files, nil
}

func textOf(header *multipart.FileHeader, limit int64) (string, error) {
	file, err := header.Open()
	if err != nil {
		return "", err
	}
	text, err := input.Text(input.Printable(header.Filename), file, limit)
	return text, errors.Join(err, file.Close())
}
