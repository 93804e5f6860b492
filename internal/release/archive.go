package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
)

func zipped(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := errors.Join(w.AddFS(files), w.Close())
	return archive.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	squeezed := gzip.NewWriter(&archive)
	w := tar.NewWriter(squeezed)
	err := errors.Join(w.AddFS(files), w.Close(), squeezed.Close())
	return archive.Bytes(), err
}
