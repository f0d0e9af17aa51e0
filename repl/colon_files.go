package repl

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/lessons/statedir"
	"redisim/lessons/textfile"
	"redisim/repl/narrate"
)

func fileCommands() []colonCommand {
	return []colonCommand{
		{name: "save", syntax: "FILE", files: true, run: (*Session).save,
			summary: i18n.Text{EN: "write all keys and settings to a file", ZH: "把所有键和配置保存到文件"}},
		{name: "load", syntax: "[FILE]", files: true, run: (*Session).load,
			summary: i18n.Text{EN: "go back to a file's keys, or to last time's", ZH: "从文件恢复数据；不写文件则恢复上次的"}},
	}
}

// expandHome does for a leading "~/" what a shell would.
func expandHome(path string) string {
	if rest, found := strings.CutPrefix(filepath.ToSlash(path), "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}

// refuseSpecial lets a ':' command open nothing but a regular file, since a pipe or a terminal could
// block for ever.
func refuseSpecial(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return textfile.Explain(path, i18n.Text{EN: "this is a folder or a device, not a file", ZH: "这是文件夹或设备，不是文件"})
	}
	return nil
}

// holdsNothing reports whether a file is missing or empty.
func holdsNothing(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Size() == 0
}

func readSaved(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(read(file), file.Close())
}

func savedKeys(path string) (keys int, err error) {
	err = readSaved(path, func(in io.Reader) error {
		keys, err = engine.SavedKeys(in)
		return err
	})
	return keys, err
}

func (s *Session) save(args []string) error {
	e, path := s.bench.engine, expandHome(args[0])
	if err := refuseSpecial(path); err != nil {
		return err
	}
	write := func() error {
		if err := s.writeSaved(e, path); err != nil {
			return err
		}
		s.note(i18n.Text{EN: "saved %s to %s", ZH: "已把 %s保存到 %s"}, narrate.Keys(e.TotalKeys()), path)
		return nil
	}
	if _, err := savedKeys(path); err == nil || holdsNothing(path) {
		return write()
	}
	return s.confirm(i18n.Text{
		EN: "%s is not a file that this redisim saved. Overwrite it?", ZH: "%s 不是当前版本的 redisim 保存的文件。要覆盖它吗？",
	}.With(path), write)
}

func (s *Session) writeSaved(e *engine.Engine, path string) error {
	defer s.endProgress()
	if err := statedir.Replace(path, func(out io.Writer) error { return e.Save(out, s.progress) }); err != nil {
		return textfile.Explain(path, err)
	}
	return nil
}

func (s *Session) load(args []string) error {
	if len(args) == 0 {
		return s.loadKept()
	}
	path := expandHome(args[0])
	if err := refuseSpecial(path); err != nil {
		return err
	}
	return s.loadFile(path)
}

func (s *Session) loadFile(path string) (err error) {
	w, e := s.bench, s.bench.engine
	replaced := e.TotalKeys()
	s.undoable(":load "+path, func() { err = readSaved(path, func(in io.Reader) error { return e.Load(in, s.progress) }) })
	s.endProgress()
	if err != nil {
		return textfile.Explain(path, err)
	}
	w.touched = Touched{}
	s.note(i18n.Text{EN: "loaded %s, on Redis %s", ZH: "已载入 %s，Redis 版本为 %s"}, narrate.Keys(e.TotalKeys()), e.Version())
	if replaced > 0 && s.keepsHistory() {
		s.note(i18n.Text{EN: ":undo brings back the %s from before", ZH: "输入 :undo 可以找回原来的 %s"}, narrate.Keys(replaced))
	}
	return nil
}
