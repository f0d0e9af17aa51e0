package repl

import (
	"slices"

	"redisim/engine"
	"redisim/engine/i18n"
)

const (
	// UndoSteps is the number of changes that :undo can take back.
	UndoSteps = 200
	// UndoCommands is the number of commands after which a change can no longer be taken back,
	// since even a command that only reads leaves a record.
	UndoCommands = 100_000
	// UndoBytes bounds the removed data that is held for :undo. The latest step is kept whatever its size.
	UndoBytes = 1 << 30
	// PipedHistory is the number of piped commands after which no history is kept.
	PipedHistory = 1000
)

// undoHistory holds a mark from before each of the latest changes.
type undoHistory struct {
	steps []undoStep
	// before is the mark of the command in hand; if beforeHolds, nothing has changed since it.
	before      engine.Mark
	beforeHolds bool
	// seen is the engine's count of changes when the session last let go of it.
	seen int64
	// lost says why the history reaches no further back, if it once did.
	lost     i18n.Text
	commands int
}

type undoStep struct {
	mark engine.Mark
	line string
	// number is the count of commands when the step was made.
	number int
}

// keepsHistory reports whether changes are still recorded.
func (s *Session) keepsHistory() bool {
	return s.options.Mode != Piped || s.bench.undo.commands < PipedHistory
}

// undoable makes a step of the work of a ':' line, if it changes data.
func (s *Session) undoable(line string, work func()) {
	s.recordStep(work, func() string { return line }, false)
}

// undoableAlways is for work that changes something other than data, such as the clock.
func (s *Session) undoableAlways(line string, work func()) {
	s.recordStep(work, func() string { return line }, true)
}

// recordStep calls describe only if it makes a step, since most commands only read.
func (s *Session) recordStep(work func(), describe func() string, always bool) {
	e, history := s.bench.engine, &s.bench.undo
	if !s.keepsHistory() {
		s.endHistory()
		work()
		return
	}
	history.commands++
	// A transaction is one step, from before its MULTI.
	if !history.beforeHolds || !s.bench.current.InTransaction() {
		history.before, history.beforeHolds = e.Mark(), true
	}
	changes := e.Changes()
	if work(); (always || e.Changes() != changes) && e.Reaches(history.before) {
		history.steps, history.beforeHolds = append(history.steps, undoStep{history.before, describe(), history.commands}), false
	}
	if history.beforeHolds && !e.Reaches(history.before) && s.options.Shared {
		history.forget(e, outsideWrite) // the work woke an outside client, which took something
	}
	history.trim(e)
}

func (s *Session) endHistory() {
	s.bench.engine.Observe(false)
	s.bench.engine.KeepJournal(false)
	s.bench.undo.forget(s.bench.engine, pipedHistoryEnded())
}

func pipedHistoryEnded() i18n.Text {
	return i18n.Text{EN: "piped input keeps history for its first %d commands only", ZH: "管道输入只为前 %d 条命令保留历史"}.With(PipedHistory)
}

func (h *undoHistory) trim(e *engine.Engine) {
	for len(h.steps) > UndoSteps || len(h.steps) > 0 && h.commands-h.steps[0].number > UndoCommands ||
		len(h.steps) > 1 && e.Retained(h.steps[0].mark) > UndoBytes {
		h.steps = h.steps[1:]
		h.lost = i18n.Text{EN: "older changes are no longer kept", ZH: "更早的修改已不再保留"}
	}
	if len(h.steps) > 0 {
		e.Forget(h.steps[0].mark)
	} else {
		e.Forget(h.before)
	}
}

func (h *undoHistory) forget(e *engine.Engine, why i18n.Text) {
	e.ForgetAll()
	h.steps, h.beforeHolds, h.lost = nil, false, why
}

var outsideWrite = i18n.Text{EN: "an outside client has written since", ZH: "此后有外部客户端写入过数据"}

// noticeOutsiders ends the history at an outside client's write, which :undo must not take back.
func (h *undoHistory) noticeOutsiders(e *engine.Engine) {
	if e.Changes() != h.seen {
		h.forget(e, outsideWrite)
	}
}

func (s *Session) undo([]string) error {
	w, history := s.bench, &s.bench.undo
	last := len(history.steps) - 1
	if last < 0 || !w.engine.Rollback(history.steps[last].mark) {
		if history.lost.EN == "" {
			return i18n.Text{EN: "nothing to undo", ZH: "没有可以撤销的修改"}
		}
		return i18n.Text{EN: "nothing to undo: %s", ZH: "无法撤销：%s"}.With(history.lost)
	}
	s.note(i18n.Text{EN: "undone: %s", ZH: "已撤销：%s"}, history.steps[last].line)
	history.steps, history.beforeHolds = slices.Delete(history.steps, last, last+1), false
	return nil
}
