// Package statedir finds the folder for what redisim keeps between runs (history, progress, the
// student's keys), and writes files there safely. It imports nothing of the project.
package statedir

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Path gives the place of a state file: in REDISIM_STATE_DIR if that is set, and otherwise where
// the system expects it. It creates nothing.
func Path(name string) (string, error) {
	if dir := os.Getenv("REDISIM_STATE_DIR"); dir != "" {
		return filepath.Join(dir, name), nil
	}
	base, err := systemFolder()
	if err != nil {
		return "", err
	}
	return filepath.Join(base, "redisim", name), nil
}

func systemFolder() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

// Lock makes the file's folder and keeps other programs from the file until unlock is called.
// Hold it from reading a file to replacing it.
func Lock(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	return lockedfile.MutexAt(path + ".lock").Lock()
}

// WriteFile is Replace for data that is in memory.
func WriteFile(path string, data []byte) error {
	return Replace(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Replace writes a file in a folder that exists, all at once or not at all. A new file is private
// (0600); an old one keeps its mode, and a link to it stays a link. Renaming would get past a
// read-only file and replace a device, so those are refused.
func Replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, missing := os.Stat(path)
	if missing == nil && (!old.Mode().IsRegular() || old.Mode().Perm()&0o200 == 0) {
		return fs.ErrPermission
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	if missing == nil {
		err = file.Chmod(old.Mode().Perm())
	}
	if err = errors.Join(err, write(file), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}
