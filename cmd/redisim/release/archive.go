package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

func zipOf(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}

func tarballOf(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return out.Bytes(), err
}

// copyMatching copies the files of a folder whose names match a pattern into another folder.
func copyMatching(source, pattern, destination string) error {
	names, err := fs.Glob(os.DirFS(source), pattern)
	err = errors.Join(err, os.MkdirAll(destination, 0o755))
	for _, name := range names {
		data, readErr := os.ReadFile(filepath.Join(source, name))
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(destination, name), data, 0o644))
	}
	return err
}
