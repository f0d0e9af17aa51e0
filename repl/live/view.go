package live

import (
	"slices"

	"redisim/engine/i18n"
	"redisim/repl/styled"
)

// View is the input laid out in rows, with the cell of the cursor.
type View struct {
	Rows []styled.Line
	X, Y int
}

// View lays the input out in at most height rows: what the session is busy with, the line with its
// hint, and under it the menu, the search or a notice. When they do not fit, the cursor's row stays.
func (in *Input) View(width, height int) View {
	width, height = max(width, 1), max(height, 1)
	view := in.lineView(width)
	switch {
	case in.search != nil:
		query := in.searchLine()
		view = wrapAtCursor(query, len(query.String()), width).under(view.Rows)
	case in.menu != nil:
		view.Rows = append(view.Rows, in.menu.view(width, height-len(view.Rows), in.glyphs())...)
	case in.notice != i18n.Text{}:
		view.Rows = append(view.Rows, styled.Note.Line(in.notice.In(in.State.Lang)).Wrap(width, 0)...)
	}
	var busy []styled.Line
	for _, line := range in.busyLines() {
		busy = append(busy, line.Wrap(width, 0)...)
	}
	return view.under(busy).cropped(height)
}

func (in *Input) glyphs() *styled.Glyphs { return styled.GlyphsFor(in.State.ASCII) }

func (in *Input) lineView(width int) View {
	before, after := in.editor.Line()
	coloured, hint := in.decorate(before + after)
	line := styled.Join(styled.Prompt.Line(in.State.Prompt), coloured)
	if hint != "" && after == "" && !in.Modal() {
		// The hint gets the rest of the row and one more: some run to a dozen.
		room := 2*width - line.Width()%width - 1
		line = styled.Join(line, styled.Faint.Line(hint).Truncate(room, in.glyphs().Ellipsis))
	}
	return wrapAtCursor(line, len(styled.Safe(in.State.Prompt))+len(styled.Safe(before)), width)
}

// decorate puts what a lesson expects on an empty line. An answer is no command, so it gets no help.
func (in *Input) decorate(text string) (coloured styled.Line, hint string) {
	switch {
	case text == "" && in.State.InLesson():
		return nil, expectation(in.State.Lesson).In(in.State.Lang)
	case in.State.Lesson.Asking:
		return styled.Plain.Line(text), ""
	}
	return in.State.Decorate(text)
}

func (in *Input) busyLines() []styled.Line {
	state := in.State
	if in.progress != nil {
		return in.progress
	}
	for _, client := range state.Clients {
		if client.Name == state.Client && client.Waiting != "" {
			return []styled.Line{styled.Warning.Line(client.Waiting).Add(styled.Faint, endsTheWait.In(state.Lang))}
		}
	}
	if state.Held && state.Lesson.AutoDelay > 0 {
		return styled.Warning.Lines(lessonHeld.In(state.Lang))
	}
	return nil
}

// wrapAtCursor cuts a line into rows, and finds the cell of the character at a byte offset.
func wrapAtCursor(line styled.Line, offset, width int) View {
	view := View{Rows: line.Chop(width)}
	for y, row := range view.Rows {
		text := row.String()
		if offset < len(text) || y == len(view.Rows)-1 {
			view.X, view.Y = styled.Width(text[:min(offset, len(text))]), y
			break
		}
		offset -= len(text)
	}
	if view.X >= width {
		view.Rows, view.X, view.Y = append(view.Rows, nil), 0, view.Y+1
	}
	return view
}

func (v View) under(rows []styled.Line) View {
	return View{slices.Concat(rows, v.Rows), v.X, v.Y + len(rows)}
}

func (v View) cropped(height int) View {
	first := min(max(len(v.Rows)-height, 0), v.Y)
	return View{v.Rows[first:min(first+height, len(v.Rows))], v.X, v.Y - first}
}
