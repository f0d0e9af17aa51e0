package tui

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"redisim/engine"
	"redisim/engine/property"
	"redisim/repl"
	"redisim/repl/history"
	"redisim/repl/live"
	"redisim/repl/styled"
)

func TestMain(m *testing.M) {
	state, _ := os.MkdirTemp("", "redisim")
	_ = os.Setenv("REDISIM_STATE_DIR", state)
	m.Run()
	_ = os.RemoveAll(state)
}

// start gives a model on a real session, without Bubble Tea's program around it.
func start(t interface{ Cleanup(func()) }, width, height int) *model {
	loop := live.Start(repl.Options{Echo: true, Seed: 1})
	t.Cleanup(func() { loop.Close() })
	m := newModel(loop, history.Open(""), styled.Color)
	m.send(tea.WindowSizeMsg{Width: width, Height: height})
	return m
}

// send handles a message, and then all that the loop makes of it.
func (m *model) send(msg tea.Msg) {
	type marker struct{}
	m.Update(msg)
	m.loop.Ask(func(*repl.Session) live.Event { return marker{} })
	for marked, settled := false, false; !settled; {
		events := m.nextEvents().(eventsMsg)
		m.Update(events)
		for _, event := range events {
			_, isState := event.(live.State)
			_, isMarker := event.(marker)
			marked, settled = marked || isMarker, settled || marked && isState
		}
	}
}

func (m *model) enter(line string) { m.send(tea.PasteMsg{Content: line + "\n"}) }

func TestEveryFrameFitsTheTerminal(t *testing.T) {
	keys := rapid.SampledFrom([]rune{
		tea.KeyF1, tea.KeyF2, tea.KeyF3, tea.KeyF4, tea.KeyTab, tea.KeyEnter, tea.KeyEscape,
		tea.KeyUp, tea.KeyDown, tea.KeyPgUp, tea.KeyPgDown, tea.KeyHome, tea.KeyEnd, tea.KeyLeft,
	})
	texts := rapid.SampledFrom([]string{
		"z", "zadd ", "你好，世界", strings.Repeat("长", 70), "hset 键 字段 值\n", ":fill l list 60\nlrange l 0 -1\n",
		"mset a 1 b 2 c 3 d 4\n", ":client 乙\n", ":client A\n", "blpop q 0\n", ":lang zh\n", ":reset\n", "clear\n", ":help\n",
		":lesson blocking-pops 3\n",
	})
	property.Check(t, func(t *rapid.T) {
		size := func() tea.WindowSizeMsg {
			return tea.WindowSizeMsg{
				Width:  rapid.SampledFrom([]int{2, 10, 29, 30, 71, 72, 80, 121}).Draw(t, "width"),
				Height: rapid.SampledFrom([]int{1, 3, 8, 9, 14, 24}).Draw(t, "height"),
			}
		}
		m := start(t, 80, 24)
		mouse := func(button tea.MouseButton) tea.Mouse {
			return tea.Mouse{X: rapid.IntRange(0, 121).Draw(t, "x"), Y: rapid.IntRange(0, 24).Draw(t, "y"), Button: button}
		}
		t.Repeat(map[string]func(*rapid.T){
			"resize":    func(*rapid.T) { m.send(size()) },
			"key":       func(t *rapid.T) { m.send(tea.KeyPressMsg{Code: keys.Draw(t, "key")}) },
			"next pane": func(*rapid.T) { m.send(tea.KeyPressMsg{Code: tea.KeyTab, Mod: tea.ModShift}) },
			"paste":     func(t *rapid.T) { m.send(tea.PasteMsg{Content: texts.Draw(t, "text")}) },
			"wheel":     func(*rapid.T) { m.send(tea.MouseWheelMsg(mouse(tea.MouseWheelUp))) },
			"press":     func(*rapid.T) { m.send(tea.MouseClickMsg(mouse(tea.MouseLeft))) },
			"drag":      func(*rapid.T) { m.send(tea.MouseMotionMsg(mouse(tea.MouseLeft))) },
			"release":   func(*rapid.T) { m.send(tea.MouseReleaseMsg(mouse(tea.MouseLeft))) },
			"":          func(t *rapid.T) { checkFrame(t, m) },
		})
	})
}

func checkFrame(t *rapid.T, m *model) {
	view, screen := m.View(), image.Rect(0, 0, m.layout.width, m.layout.height)
	rows := strings.Split(view.Content, "\n")
	if len(rows) != screen.Dy() {
		t.Fatalf("%d rows on %v:\n%s", len(rows), screen, view.Content)
	}
	for y, row := range rows {
		isFooter := m.layout.bars && y == len(rows)-1
		if width := ansi.StringWidth(row); width > screen.Dx() || width < screen.Dx() && !isFooter {
			t.Fatalf("row %d has %d cells on %v:\n%s", y, width, screen, view.Content)
		}
	}
	if typing := m.overlay == nil && m.focus == noPane; typing != (view.Cursor != nil) {
		t.Fatalf("the cursor is %v", view.Cursor)
	}
	if c := view.Cursor; c != nil && !image.Pt(c.X, c.Y).In(m.inner(m.inputPane())) {
		t.Fatalf("the cursor is at %v, outside the console", c.Position)
	}
}

// BenchmarkFrame times a key, the session's work for it, the view, and its parsing into cells.
func BenchmarkFrame(b *testing.B) {
	type keys [2]tea.Msg
	key := func(code rune, mod tea.KeyMod) tea.Msg { return tea.KeyPressMsg{Code: code, Mod: mod} }
	for _, load := range []struct {
		name string
		fill func(*model)
		keys keys
	}{
		{"typing", func(*model) {}, keys{tea.KeyPressMsg{Code: 'x', Text: "x"}, key(tea.KeyBackspace, 0)}},
		{"2000 keys", addKeys(engine.SortedKeys), keys{key(tea.KeyDown, tea.ModShift), key(tea.KeyUp, tea.ModShift)}},
		{"a million keys", addKeys(1e6), keys{key(tea.KeyDown, tea.ModShift), key(tea.KeyUp, tea.ModShift)}},
		{"a million elements", func(m *model) { m.enter(":fill z zset 1000000") },
			keys{tea.PasteMsg{Content: "zadd z 5 new\n"}, tea.PasteMsg{Content: "zrem z new\n"}}},
		{"100000 lines", func(m *model) { m.enter("50000 echo 你好") }, keys{key(tea.KeyPgUp, 0), key(tea.KeyPgDown, 0)}},
	} {
		b.Run(load.name, func(b *testing.B) {
			m, cells := start(b, 120, 40), uv.NewScreenBuffer(120, 40)
			load.fill(m)
			for i := 0; b.Loop(); i++ {
				m.send(load.keys[i%2])
				uv.NewStyledString(m.View().Content).Draw(cells, cells.Bounds())
			}
		})
	}
}

func addKeys(count int) func(*model) {
	return func(m *model) {
		m.loop.Do(func(s *repl.Session) {
			c := s.Engine().NewClient()
			for i := range count {
				c.Do("set", fmt.Sprint("key:", i), "value")
			}
		})
		m.enter("dbsize")
	}
}
