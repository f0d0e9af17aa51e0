// Package tui is the full-screen UI. Update and View never call the engine: they draw the latest
// inspection, which is taken on the session's goroutine. It is the only importer of Bubble Tea,
// and may import repl and its helpers.
package tui

import (
	"context"
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"redisim/repl"
	"redisim/repl/history"
	"redisim/repl/live"
	"redisim/repl/styled"
)

// framesPerSecond is Bubble Tea's highest rate, which keeps a key's wait for its frame short.
// An idle renderer stops altogether.
const framesPerSecond = 120

// Run shows the UI on the standard terminal until the student quits or ctx ends.
func Run(ctx context.Context, loop *live.Loop, lines *history.History, theme styled.Theme) error {
	m := newModel(loop, lines, theme)
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithFPS(framesPerSecond)).Run()
	if ctx.Err() != nil {
		return nil
	}
	return errors.Join(err, m.crash)
}

// model is the root of the UI.
type model struct {
	loop  *live.Loop
	theme styled.Theme

	editor     *editor
	input      *live.Input
	consoles   consoles
	inspector  *inspector // only jobs of the loop may touch it
	inspection inspection
	overlay    *overlay
	selection  selection

	layout       layout
	zoom         zoom
	focus        paneID
	mouseOff     bool // the terminal has the mouse, for its own way of selecting
	graphemes    bool // the terminal measures a character with its modifiers as one
	countingDown bool // a secondMsg is on its way
	crash        error
}

type (
	// eventsMsg is all that the loop has reported since the last one.
	eventsMsg []live.Event
	// secondMsg asks for a fresh inspection, so that TTLs run.
	secondMsg struct{}
)

func newModel(loop *live.Loop, lines *history.History, theme styled.Theme) *model {
	m := &model{loop: loop, theme: theme, editor: newEditor(), inspector: &inspector{}}
	m.input = live.NewInput(loop, m.editor, lines)
	m.consoles.startTurn()
	loop.Watch(m.inspector.inspect)
	return m
}

// Init starts to listen to the loop.
func (m *model) Init() tea.Cmd { return m.nextEvents }

func (m *model) nextEvents() tea.Msg {
	events := eventsMsg{<-m.loop.Events}
	for range len(m.loop.Events) {
		events = append(events, <-m.loop.Events)
	}
	for i, event := range events {
		if entry, ok := event.(repl.Entry); ok {
			events[i] = withShortLines(entry) // here, since this goroutine may take its time
		}
	}
	return events
}

// Update handles one message.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.setSize(msg.Width, msg.Height)
	case tea.KeyPressMsg:
		m.press(msg)
	case tea.PasteMsg:
		m.paste(msg.Content)
	case tea.MouseMsg:
		cmd = m.point(msg)
	case tea.ModeReportMsg:
		if msg.Mode == ansi.ModeUnicodeCore {
			m.graphemes = !msg.Value.IsNotRecognized() && !msg.Value.IsPermanentlyReset()
		}
	case eventsMsg:
		cmd = m.receive(msg)
	case secondMsg:
		m.countingDown = false
		m.loop.Do(func(*repl.Session) {})
	}
	return m, cmd
}

func (m *model) receive(events eventsMsg) tea.Cmd {
	for _, event := range events {
		if m.input.Observe(event) {
			continue
		}
		switch event := event.(type) {
		case repl.Entry:
			m.consoles.add(event.Fitted(m.inner(consolePane).Dx()))
		case live.State:
			m.settle(event)
		case lessonList:
			m.browse(event)
		case live.Crash:
			m.crash = event
		}
	}
	if m.crash != nil || m.input.State.Quit {
		return tea.Quit
	}
	if !m.inspection.hasTTL || m.input.State.Paused || m.countingDown {
		return m.nextEvents
	}
	m.countingDown = true
	return tea.Batch(m.nextEvents, tea.Tick(time.Second, func(time.Time) tea.Msg { return secondMsg{} }))
}

// settle follows the session once it has done its work.
func (m *model) settle(state live.State) {
	m.inspection, _ = state.Inspection.(inspection)
	m.consoles.pairUp(state.Status)
	m.setSize(m.layout.width, m.layout.height)
	if state.Lesson.AutoDelay > 0 {
		m.consoles.turn.open = false // a lecture follows its newest line, to the end
	}
	m.consoles.endTurn(m.scrollback(m.inputPane()))
}

// setSize lays the screen out. It is called whenever anything that the layout depends on changes.
func (m *model) setSize(width, height int) {
	before := m.layout
	m.layout = newLayout(width, height, m.zoom, m.consoles.second != "")
	if m.layout == before {
		return
	}
	m.selection = selection{}
	if m.area(m.focus).Empty() {
		m.focus = noPane
	}
	side, withKeys := m.layout.side.Size(), m.layout.withKeys
	m.inspect(func(i *inspector, _ *repl.Session) { i.size, i.withKeys = side, withKeys })
}

// inspect changes what the inspector looks at; a fresh inspection follows.
func (m *model) inspect(change func(*inspector, *repl.Session)) {
	m.loop.Do(func(s *repl.Session) { change(m.inspector, s) })
}
