package repl

import (
	"fmt"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/repl/format"
	"redisim/repl/styled"
)

const (
	noteIndent = 2
	// maxEcho is the number of bytes of a line that is echoed or quoted in a note.
	maxEcho = 1000
)

// place is a line of a script. Piped input has no file.
type place struct {
	file string
	line int
}

func (p place) String() string {
	if p.line == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", p.file, p.line)
}

func (s *Session) emit(entry Entry) {
	if entry.Client == "" {
		entry.Client = s.bench.current.name
	}
	s.outbox = append(s.outbox, entry)
}

// say fills in a message in the session's language.
func (s *Session) say(text i18n.Text, args ...any) string {
	if len(args) == 0 {
		return text.In(s.options.Lang)
	}
	return text.Format(s.options.Lang, args...)
}

// show prints what a ':' command was asked to show.
func (s *Session) show(lines ...styled.Line) {
	s.emit(Entry{Kind: Shown, Lines: lines, Hang: noteIndent})
}

// note adds a remark under the reply, even when notes are off; see tip for one that is optional.
func (s *Session) note(text i18n.Text, args ...any) { s.noteAs(styled.Note, s.say(text, args...)) }

func (s *Session) noteAs(role styled.Role, text string) {
	s.emit(Entry{Kind: Note, Lines: []styled.Line{styled.Spaces(noteIndent).Add(role, text)}, Hang: noteIndent})
}

// fail reports the simulator's own refusal, in the session's language if err wraps an i18n.Text.
func (s *Session) fail(err error) { s.failAt(s.place, err) }

func (s *Session) failAt(at place, err error) {
	message := i18n.Explain(err, s.options.Lang)
	s.emit(Entry{Kind: Failure, Lines: styled.Error.Lines(at.String() + message), Hang: noteIndent, Err: err})
	s.failed = s.failed || s.options.Mode == Script
}

func (s *Session) excerpt(line string) string {
	return styled.Excerpt(line, maxEcho, s.glyphs().Ellipsis)
}

// echo shows a line as if it had been typed.
func (s *Session) echo(line string) {
	s.emit(Entry{Kind: Echo, Lines: []styled.Line{styled.Prompt.Line(s.prompt()).Add(styled.Strong, s.excerpt(line))}})
}

// progress tells how far long work has come, and whether it should go on. It keeps the lock, since
// the work is half done.
func (s *Session) progress(done, total int) (goOn bool) {
	if s.options.Output != nil {
		text := i18n.Text{EN: "%d of %d (Ctrl-C stops)", ZH: "已完成 %d / %d（按 Ctrl-C 停止）"}
		s.options.Output(Entry{Kind: Progress, Client: s.bench.current.name, Lines: styled.Note.Lines(s.say(text, done, total))})
	}
	return !s.stopped()
}

func (s *Session) endProgress() { s.emit(Entry{Kind: Progress}) }

// reply prints each reply in the data as an entry of its own.
func (s *Session) reply(c *client, data []byte, style format.Style) {
	for len(data) > 0 {
		one, rest := format.Cut(data)
		if s.options.PageLines > 0 && !s.options.Exact {
			s.turnPage(format.NewPager(one, style), func(page []byte) { s.print(c, page, one) })
		} else {
			s.print(c, format.Append(nil, one, style), one)
		}
		s.explainFormat(one, style)
		data = rest
	}
}

// print shows what redis-cli would write to its standard output.
func (s *Session) print(c *client, text, reply []byte) {
	entry := Entry{Kind: Reply, Client: c.name, RESP: reply}
	if s.options.Exact {
		entry.Text = text
		s.emit(entry)
		return
	}
	entry.Lines = roleOf(reply).Lines(string(text))
	s.emit(entry)
}

func isError(reply []byte) bool { return len(reply) > 0 && resp.Kind(reply[0]) == resp.Error }

func roleOf(reply []byte) styled.Role {
	if isError(reply) {
		return styled.Error
	}
	return styled.Plain
}
