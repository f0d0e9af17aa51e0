// Package progress keeps a student's progress in the state folder. Two programs may use the file at
// once: each change is merged into it under a lock. It imports lessons, lessons/statedir,
// lessons/textfile and engine/i18n.
package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"redisim/engine/i18n"
	"redisim/lessons"
	"redisim/lessons/statedir"
	"redisim/lessons/textfile"
)

const (
	fileName      = "progress.json"
	formatVersion = 1
)

var (
	errDamaged = errors.New("damaged")
	errNewer   = i18n.Text{
		EN: "%s was written by a newer redisim, so progress is not saved",
		ZH: "%s 是更新版本的 redisim 写的，因此不会保存学习进度",
	}
	errSetAside = i18n.Text{
		EN: "the progress file was damaged; it is kept as %s, and a new one is begun",
		ZH: "学习进度文件已损坏；原文件保留为 %s，现在重新开始记录",
	}
	errNotSaved = i18n.Text{EN: "progress is not saved: %s", ZH: "学习进度未能保存：%s"}
)

type file struct {
	Version int                         `json:"version"`
	Lessons map[string]lessons.Progress `json:"lessons"`
}

// Load gives the progress in each lesson. A file that cannot be read counts as none; Save says why.
func Load() map[string]lessons.Progress {
	path, err := statedir.Path(fileName)
	if err != nil {
		return nil
	}
	all, _ := read(path)
	return all
}

func read(path string) (map[string]lessons.Progress, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var f file
	err = json.Unmarshal(data, &f)
	switch {
	case f.Version > formatVersion:
		return nil, errNewer.With(path)
	case err != nil || f.Version < 1:
		return nil, errDamaged
	}
	return f.Lessons, nil
}

// Save merges progress in one lesson into the file. An error is an i18n.Text for the student;
// that about a damaged file comes after the progress has been saved in a new one.
func Save(lesson string, newer lessons.Progress) error {
	path, err := statedir.Path(fileName)
	if err == nil {
		err = merge(path, lesson, newer)
	}
	if _, explained := errors.AsType[i18n.Text](err); err != nil && !explained {
		return errNotSaved.With(textfile.Explain(path, err))
	}
	return err
}

func merge(path, lesson string, newer lessons.Progress) (warning error) {
	unlock, err := statedir.Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	all, err := read(path)
	if errors.Is(err, errDamaged) {
		aside := freeName(path)
		err, warning = os.Rename(path, aside), errSetAside.With(aside)
	}
	if err != nil {
		return err
	}
	if all == nil {
		all = map[string]lessons.Progress{}
	}
	merged := all[lesson]
	merged.Merge(newer)
	all[lesson] = merged
	data, err := json.MarshalIndent(file{Version: formatVersion, Lessons: all}, "", "  ")
	if err == nil {
		err = statedir.WriteFile(path, data)
	}
	if err != nil {
		return err
	}
	return warning
}

// freeName gives a name for a damaged file that no earlier one has.
func freeName(path string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
