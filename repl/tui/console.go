package tui

import (
	"image"
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/repl"
	"redisim/repl/live"
	"redisim/repl/styled"
)

// consoles holds the transcript, which one pane shows whole, or two share out by client.
type consoles struct {
	transcript
	scrolls [2]scroll // of consolePane and secondPane
	// second is the client with a pane of its own on a wide screen. The other pane has all the rest.
	second string
	turn   turn
}

// turn is the output of the student's latest line.
type turn struct {
	open  bool
	start place
	prose bool
}

func (c *consoles) add(entry repl.Entry) {
	if entry.Kind == repl.Clear {
		c.clear()
		c.scrolls = [2]scroll{}
		return
	}
	c.transcript.add(entry)
	c.turn.prose = c.turn.prose || entry.Kind == repl.Shown
}

func (c *consoles) startTurn() {
	c.scrolls, c.turn = [2]scroll{}, turn{open: true, start: c.end()}
}

// endTurn shows help or a lesson's step from its beginning when it is longer than the pane.
// A long reply is left at its end, where its notes are.
func (c *consoles) endTurn(window scrollback) {
	if !c.turn.open || c.turn.start == c.end() || window.height <= 0 {
		return
	}
	c.turn.open = false
	if c.turn.prose {
		window.holdAt(c.turn.start)
	}
}

// pairUp gives the second pane to the latest client in use, other than the first.
func (c *consoles) pairUp(status repl.Status) {
	isSecond := func(client repl.ClientStatus) bool { return client.Name == c.second }
	switch {
	case len(status.Clients) < 2:
		c.second = ""
	case status.Client != status.Clients[0].Name:
		c.second = status.Client
	case !slices.ContainsFunc(status.Clients, isSecond):
		c.second = status.Clients[1].Name
	}
}

// shownIn tells which console shows a client.
func (m *model) shownIn(client string) paneID {
	if client == m.consoles.second && !m.layout.second.Empty() {
		return secondPane
	}
	return consolePane
}

func (m *model) inputPane() paneID { return m.shownIn(m.input.State.Client) }

func (m *model) clientsOf(id paneID) []repl.ClientStatus {
	return slices.DeleteFunc(slices.Clone(m.input.State.Clients), func(c repl.ClientStatus) bool { return m.shownIn(c.Name) != id })
}

// foot is what stands under a console's transcript: the input, or else its client's state.
func (m *model) foot(id paneID) live.View {
	size := m.inner(id).Size()
	if id == m.inputPane() {
		return m.input.View(size.X, size.Y)
	}
	client := m.clientsOf(id)[0]
	if client.Waiting != "" {
		rows := styled.Warning.Line(client.Waiting).Wrap(size.X, 0)
		return live.View{Rows: rows[:min(len(rows), size.Y)]}
	}
	return live.View{Rows: []styled.Line{styled.Faint.Line(client.Prompt)}}
}

func (m *model) scrollback(id paneID) scrollback { return m.scrollbackOver(id, m.foot(id)) }

func (m *model) scrollbackOver(id paneID, foot live.View) scrollback {
	size := m.inner(id).Size()
	return scrollback{
		transcript: &m.consoles.transcript,
		scroll:     &m.consoles.scrolls[id-consolePane],
		shows:      func(client string) bool { return m.shownIn(client) == id },
		width:      size.X,
		height:     size.Y - len(foot.Rows),
	}
}

func (m *model) consolePane(id paneID) pane {
	foot := m.foot(id)
	window := m.scrollbackOver(id, foot)
	p := pane{title: m.consoleTitle(id), rows: window.rows(), bar: window.bar()}
	if window.held {
		p.caption = styled.Change.Line(m.glyphs().Down + " " + m.say(i18n.Text{EN: "more below", ZH: "下面还有"}))
	}
	if id == m.inputPane() {
		p.cursor = &image.Point{X: foot.X, Y: len(p.rows) + foot.Y}
	}
	p.rows = append(p.rows, rowsOf(foot.Rows)...)
	return p
}

func (m *model) consoleTitle(id paneID) styled.Line {
	if m.layout.second.Empty() {
		return styled.Strong.Line(m.say(i18n.Text{EN: "Console", ZH: "控制台"}))
	}
	var names []string
	for _, client := range m.clientsOf(id) {
		names = append(names, client.Name)
	}
	title := m.say(clientLabel.With(strings.Join(names, ", ")))
	if id == m.inputPane() {
		return styled.Prompt.Line(title)
	}
	return styled.Plain.Line(title)
}
