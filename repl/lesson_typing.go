package repl

import (
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/lessons"
	"redisim/lessons/linestart"
)

// The methods of this file fit the student's lines into a lesson. Outside one, they do nothing.

func (r *lessonRun) predicting() bool {
	return r != nil && r.Asking() != nil && r.Asking().Kind != lessons.Task
}

func (r *lessonRun) inTask() bool { return r != nil && r.Asking() != nil && !r.predicting() }

// goesOn reports whether a line is a press of Enter, or the very command that the lesson proposes.
func (r *lessonRun) goesOn(line string) bool {
	line = strings.TrimSpace(line)
	return r != nil && (line == "" && r.session.options.Mode == Interactive || r.Pending() != nil && r.Pending().Text == line)
}

// isKeyPress reports whether a line only turns the page. It has no echo, so that a reply stands
// right under the command that was proposed.
func (r *lessonRun) isKeyPress(line string) bool {
	return r != nil && (r.goesOn(line) || line == ":next" || line == ":back")
}

// takes handles a line that is meant for the lesson: a key press, or the answer to a prediction.
func (r *lessonRun) takes(line string, echo bool) bool {
	if r == nil {
		return false
	}
	s := r.session
	r.changes = s.bench.engine.Changes()
	_, isColon := linestart.CutColon(line)
	switch args := commandOf(line); {
	case r.goesOn(line):
		s.runColonWords([]string{"next"})
	case r.predicting() && !isColon && strings.TrimSpace(line) != "" && (args == nil || habit(args) == nil):
		s.announce(line, echo)
		r.move(func() { r.Predict(s.ctx, strings.TrimSpace(line)) })
	default:
		return false
	}
	return true
}

// overrides handles the ':' commands that mean something else in a lesson.
func (r *lessonRun) overrides(name string) (handled bool, err error) {
	switch {
	case r == nil:
		return false, nil
	case name == "reset":
		r.session.note(i18n.Text{EN: "the lesson's own data is back", ZH: "已恢复课程原本的数据"})
		r.Reset(r.session.ctx)
	case name == "undo" && r.inTask():
		r.session.note(i18n.Text{EN: "your last command is taken back", ZH: "已撤销你的上一条命令"})
		r.Retract(r.session.ctx)
	case name == "pause":
		err = i18n.Text{EN: "a lesson's clock stays stopped; :wait moves it", ZH: "课程里的时钟始终是停住的；可以用 :wait 拨动"}
	case name == "load":
		err = i18n.Text{EN: "leave the lesson first, with :lesson off", ZH: "请先用 :lesson off 退出课程"}
	case r.predicting() && (lessons.IsPlayable(":"+name) || name == "undo"):
		err = i18n.Text{EN: "answer first, or press Enter to give up", ZH: "请先作答，或者直接回车放弃"}
	default:
		return false, nil
	}
	return true, err
}

// hear notes a Redis command that the student has run.
func (r *lessonRun) hear(line string) {
	if r != nil {
		r.heard = append(r.heard, line)
	}
}

// hearColon notes a ':' command that the student has run, unless it steers the lesson.
func (r *lessonRun) hearColon(name string, args []string) {
	if r != nil && !slices.ContainsFunc(lessonCommands(), func(c colonCommand) bool { return c.name == name }) {
		r.hear(strings.TrimSpace(":" + name + " " + resp.Join(args)))
	}
}

// catchUp gives the player what was heard. It may change the workspace, so it waits until a line is done.
func (r *lessonRun) catchUp() {
	if r == nil {
		return
	}
	s, heard := r.session, r.heard
	changed := s.bench.engine.Changes() != r.changes
	r.heard = nil
	for _, line := range heard {
		switch args := commandOf(line); {
		case r.inTask() && s.ctx.Err() != nil:
			r.Reset(s.ctx) // work that was cut short cannot be judged by replaying it
		case args != nil && habit(args) != nil:
			r.Typed(s.ctx, ":help", false)
		case r.inTask():
			r.move(func() { r.Typed(s.ctx, line, changed) })
		default:
			r.Typed(s.ctx, line, changed || strings.HasPrefix(line, ":") && lessons.IsPlayable(line) && !lessons.IsView(line))
		}
	}
}

// interrupted tells the player that Ctrl-C has ended a wait.
func (r *lessonRun) interrupted() {
	switch {
	case r.inTask():
		r.Retract(r.session.ctx)
	case r != nil:
		r.Typed(r.session.ctx, "", false)
	}
}
