package repl

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"redisim/engine/i18n"
	"redisim/lessons/statedir"
	"redisim/lessons/textfile"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// Leaving a prompt keeps the student's keys. Each time has a file of its own, so that two programs
// never write the same one, and a start that ignores the offer loses nothing.
const (
	// KeptUnasked is the modelled size of the data past which leaving asks first.
	KeptUnasked = 64 << 20
	// KeptFiles is the number of such files that stay.
	KeptFiles = 5

	keptFolder, keptSuffix = "kept", ".redisim"
)

// keeping is what has become of the student's keys.
type keeping struct {
	// settled: they are kept, or the student has chosen to lose them.
	settled bool
	// warnedAt is one more than the engine's count of changes when keeping them last failed.
	warnedAt int64
}

// leave ends the session, unless the student's keys could not be kept and they have not heard so.
func (s *Session) leave([][]byte) {
	switch e := s.home.engine; {
	case !s.hasKeysToKeep():
		s.quit = true
	case s.keeping.warnedAt == e.Changes()+1:
		s.keeping.settled, s.quit = true, true
	case e.UsedMemory() > KeptUnasked:
		s.askToKeep()
	default:
		s.keepAndLeave()
	}
}

func (s *Session) hasKeysToKeep() bool {
	return s.options.KeepsKeys && !s.keeping.settled && s.home.engine.TotalKeys() > 0
}

func (s *Session) askToKeep() {
	s.noteAs(styled.Warning, s.say(i18n.Text{
		EN: "your keys take about %d MB. Keep them on disk for next time?", ZH: "你的数据约有 %d MB。要存到磁盘上留待下次使用吗？",
	}, s.home.engine.UsedMemory()>>20))
	s.ask(yesOrNo, func(line string) error {
		switch {
		case isYes(line):
			s.keepAndLeave()
		case isNo(line), isOneOf(line, "quit", "exit"):
			s.keeping.settled, s.quit = true, true
		default:
			s.note(cancelled)
		}
		return nil
	})
}

func (s *Session) keepAndLeave() {
	if err := s.keep(); err != nil {
		s.keeping.warnedAt = s.home.engine.Changes() + 1
		s.fail(err)
		s.note(i18n.Text{EN: ":save FILE can put them elsewhere; quit again to leave", ZH: "可以用 :save 文件 存到别处；再次 quit 则直接退出"})
		return
	}
	s.note(i18n.Text{EN: "your keys are kept; next time, :load brings them back", ZH: "你的键已保留；下次输入 :load 即可恢复"})
	s.quit = true
}

// KeepKeys keeps the student's keys after a prompt has ended without quit, as on a signal.
// There is nobody to ask or to show progress to.
func (s *Session) KeepKeys() (err error) {
	s.options.Output = nil
	s.do(context.Background(), func() {
		switch {
		case !s.hasKeysToKeep():
		case s.home.engine.UsedMemory() > KeptUnasked:
			err = i18n.Text{EN: "your keys were not kept, as they take over %d MB", ZH: "数据超过了 %d MB，没有保留"}.With(KeptUnasked >> 20)
		default:
			s.quit = false
			err = s.keep()
		}
	})
	return err
}

func (s *Session) keep() error {
	if err := s.writeKept(); err != nil {
		return i18n.Text{EN: "your keys could not be kept: %s", ZH: "无法保留你的键：%s"}.With(err)
	}
	s.keeping.settled = true
	files := keptFiles()
	for _, old := range files[min(KeptFiles, len(files)):] {
		_ = os.Remove(old) // another program may have been quicker
	}
	return nil
}

func (s *Session) writeKept() error {
	folder, err := statedir.Path(keptFolder)
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err != nil {
		return textfile.Explain(folder, err)
	}
	name := fmt.Sprintf("%s-%d%s", time.Now().UTC().Format("20060102-150405.000000"), os.Getpid(), keptSuffix)
	return s.writeSaved(s.home.engine, filepath.Join(folder, name))
}

// keptFiles lists the kept files, newest first.
func keptFiles() (paths []string) {
	folder, err := statedir.Path(keptFolder)
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range slices.Backward(entries) {
		if entry.Type().IsRegular() && strings.HasSuffix(entry.Name(), keptSuffix) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// OfferKeptKeys says so if an earlier prompt has left keys.
func (s *Session) OfferKeptKeys() {
	s.do(context.Background(), func() {
		if files := keptFiles(); len(files) > 0 {
			if keys, err := savedKeys(files[0]); err == nil {
				s.noteAs(styled.Change, s.say(i18n.Text{
					EN: "last time you left %s here: :load brings your work back", ZH: "上次退出时保留了 %s：输入 :load 即可恢复",
				}, narrate.Keys(keys)))
			}
		}
	})
}

// loadKept loads the latest kept file, on the version that a flag asks for if one does.
func (s *Session) loadKept() error {
	files := keptFiles()
	if len(files) == 0 {
		return i18n.Text{EN: "no keys are kept from an earlier time; usage: :load FILE", ZH: "没有上次保留的键；用法：:load 文件"}
	}
	err := s.loadFile(files[0])
	if wanted := s.options.Version; err == nil && wanted != 0 && wanted != s.bench.engine.Version() {
		err = s.switchTo(wanted)
	}
	if len(files) > 1 {
		s.note(i18n.Text{EN: "the time before that is in %s", ZH: "再上一次的数据在 %s"}, files[1])
	}
	return err
}
