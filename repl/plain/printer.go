package plain

import (
	"bufio"

	"github.com/charmbracelet/x/ansi"

	"redisim/repl"
	"redisim/repl/live"
	"redisim/repl/styled"
)

// printer writes entries down the terminal, and keeps the input's rows under the last of them.
// Write errors stay in the buffer until draw flushes it.
type printer struct {
	out           *bufio.Writer
	theme         styled.Theme
	width, height int
	drawn         *live.View // the input's rows, while they are on the screen
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		_, _ = p.out.WriteString(text)
	}
}

func (p *printer) print(entry repl.Entry) {
	p.erase()
	rows := entry.Lines // the terminal wraps a command or a reply itself, so that it copies as one line
	switch entry.Kind {
	case repl.Clear:
		p.write(ansi.CursorHomePosition, ansi.EraseEntireScreen)
	case repl.Echo, repl.Reply:
	default:
		rows = entry.Rows(p.width)
	}
	for _, row := range rows {
		p.write(p.theme.Render(row), "\r\n")
	}
}

// erase takes the input's rows off the screen, and leaves the cursor where they began.
func (p *printer) erase() {
	if p.drawn != nil {
		p.write(cursorUp(p.drawn.Y), "\r", ansi.EraseScreenBelow)
		p.drawn = nil
	}
}

func (p *printer) draw(input *live.Input) error {
	p.erase()
	// The last column stays free: terminals differ on where the cursor is once it is filled.
	view := input.View(p.width-1, p.height)
	for y, row := range view.Rows {
		if y > 0 {
			p.write("\r\n")
		}
		p.write(p.theme.Render(row))
	}
	p.write(cursorUp(len(view.Rows)-1-view.Y), ansi.CursorHorizontalAbsolute(view.X+1))
	p.drawn = &view
	return p.out.Flush()
}

// cursorUp is needed because terminals read a count of 0 as 1.
func cursorUp(rows int) string {
	if rows == 0 {
		return ""
	}
	return ansi.CursorUp(rows)
}
