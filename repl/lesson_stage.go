package repl

import (
	"fmt"
	"strings"

	"redisim/engine/i18n"
	"redisim/lessons"
	"redisim/lessons/progress"
	"redisim/repl/prose"
	"redisim/repl/styled"
)

// lessonRun is a lesson that is being played in a session. It is the player's stage.
type lessonRun struct {
	*lessons.Player
	session *Session
	// progress has that of earlier sittings too, so that :answers gives all answers.
	progress lessons.Progress
	// unattended tells that no key is pressed, and warned that progress could not be saved.
	unattended, warned bool
	// heard are the lines that the student has just run, and changes the engine's count before them.
	heard   []string
	changes int64
}

// Open implements lessons.Stage.
func (r *lessonRun) Open(start lessons.Start) lessons.Console { return OpenConsole(start) }

// Show implements lessons.Stage.
func (r *lessonRun) Show(console lessons.Console) {
	c := console.(*lessonConsole)
	c.viewer, r.session.bench = r.session, c.session.bench
	r.session.bench.driver = r.session
}

// Heading implements lessons.Stage.
func (r *lessonRun) Heading(step int) {
	s := r.session
	rule := strings.Repeat(s.glyphs().Horizontal, 2)
	line := styled.Faint.Line(rule+" ").Add(styled.Number, fmt.Sprintf("%d/%d", step, len(r.Lesson.Steps)))
	if e := r.Lesson.Steps[step-1].Exercise; e != nil {
		line = line.Add(styled.Change, "  "+s.say(i18n.Text{EN: "Exercise %d", ZH: "练习 %d"}, e.Number))
	}
	s.show(nil, line.Add(styled.Faint, " "+rule))
}

// Explain implements lessons.Stage.
func (r *lessonRun) Explain(text i18n.Text) {
	for _, block := range prose.Render(r.session.say(text), r.session.glyphs()) {
		r.session.emit(Entry{Kind: Shown, Lines: block.Lines, Hang: block.Hang})
	}
}

// Propose implements lessons.Stage. A very long command keeps its two ends.
func (r *lessonRun) Propose(c *lessons.Command) {
	const longest, head, tail = 240, 140, 50
	s, text := r.session, c.Text
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:head]) + " " + s.glyphs().Ellipsis + " " + string(runes[len(runes)-tail:])
	}
	s.emit(Entry{Kind: Echo, Lines: []styled.Line{styled.Prompt.Line(s.bench.promptOf(s.bench.current)).Add(styled.Strong, text)}})
}

// Say implements lessons.Stage.
func (r *lessonRun) Say(tone lessons.Tone, text i18n.Text) {
	s := r.session
	switch {
	case tone == lessons.Praise:
		s.noteAs(styled.Good, s.glyphs().Check+" "+s.say(text))
	case tone == lessons.Miss:
		s.noteAs(styled.Warning, s.glyphs().Cross+" "+s.say(text))
	case tone == lessons.Remark || !r.unattended:
		s.note(text)
	}
}

// Compare implements lessons.Stage.
func (r *lessonRun) Compare(expected, actual []string) {
	if lines := CompareReplies(expected, actual, r.session.options.Lang); len(lines) > 0 {
		r.session.emit(Entry{Kind: Note, Lines: lines, Hang: 2 * noteIndent})
	}
}

// Keep implements lessons.Stage. Only a student at a prompt has progress worth a file.
func (r *lessonRun) Keep(newer lessons.Progress) {
	r.progress.Merge(newer)
	if r.session.options.Mode != Interactive {
		return
	}
	if err := progress.Save(progressKey(r.Lesson), newer); err != nil && !r.warned {
		r.warned = true
		r.session.noteAs(styled.Warning, i18n.Explain(err, r.session.options.Lang))
	}
}

// CompareReplies shows the reply that was expected above the actual one, or nothing if both are empty.
func CompareReplies(expected, actual []string, lang i18n.Lang) []styled.Line {
	if len(expected)+len(actual) == 0 {
		return nil
	}
	const most = 12
	same := 0
	for same < min(len(expected), len(actual)) && expected[same] == actual[same] {
		same++
	}
	first := max(0, same+2-most) // long replies are shown around their first difference
	var rows [][]styled.Line
	add := func(label i18n.Text, reply []string) {
		shown := append([]string{}, reply[first:min(len(reply), first+most)]...)
		if len(reply) == 0 {
			shown = append(shown, i18n.Text{EN: "(nothing)", ZH: "（无）"}.In(lang))
		} else if first+most < len(reply) {
			shown = append(shown, "...")
		}
		for _, line := range shown {
			rows = append(rows, []styled.Line{styled.Spaces(noteIndent), styled.Faint.Line(label.In(lang)), styled.Plain.Line(styled.Excerpt(line, maxEcho, "..."))})
			label = i18n.Text{}
		}
	}
	add(i18n.Text{EN: "expected:", ZH: "应为："}, expected)
	add(i18n.Text{EN: "actual:", ZH: "实际："}, actual)
	return styled.Table(rows)
}
