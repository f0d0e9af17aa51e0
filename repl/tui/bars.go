package tui

import (
	"fmt"

	"redisim/engine/i18n"
	"redisim/repl"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

var clientLabel = i18n.Text{EN: "client %s", ZH: "客户端 %s"}

// header says where the student is. On a narrow screen a lesson's title gives way, not its step.
func (m *model) header() styled.Line {
	state, ellipsis := m.input.State, m.glyphs().Ellipsis
	left := styled.Prompt.Line(" redisim").Add(styled.Strong, "  Redis "+state.Version.String()).
		Add(styled.Plain, fmt.Sprintf("  db %d", state.DB))
	if len(state.Clients) > 1 {
		left = left.Add(styled.Plain, "  "+m.say(clientLabel.With(state.Client)))
	}
	if state.Raw {
		left = left.Add(styled.Plain, "  raw")
	}
	if clock := clockLabel(state.Status); clock != (i18n.Text{}) {
		left = left.Add(styled.Warning, "  "+m.say(clock))
	}
	var right styled.Line
	if state.InLesson() {
		step := styled.Number.Line(fmt.Sprintf("  %d/%d ", state.Lesson.Step, state.Lesson.Steps))
		room := max(m.layout.width-left.Width()-step.Width()-2, 0)
		right = styled.Join(styled.Strong.Line(state.Lesson.Title).Truncate(room, ellipsis), step)
	}
	return styled.Join(left.Fit(m.layout.width-right.Width(), ellipsis), right)
}

// clockLabel is empty while the clock is the real one.
func clockLabel(status repl.Status) i18n.Text {
	shift := narrate.Duration(status.Shift)
	switch {
	case status.Paused && status.Shift > 0:
		return i18n.Text{EN: "clock paused +%s", ZH: "时钟已暂停 +%s"}.With(shift)
	case status.Paused:
		return i18n.Text{EN: "clock paused", ZH: "时钟已暂停"}
	case status.Shift > 0:
		return i18n.Text{EN: "clock +%s", ZH: "时钟 +%s"}.With(shift)
	case status.Shift < 0:
		return i18n.Text{EN: "clock %s", ZH: "时钟 %s"}.With(shift)
	}
	return i18n.Text{}
}

// keyCap is a key and what it does.
type keyCap struct {
	key  string
	does i18n.Text
}

// footer names the keys that matter now, as many as fit.
func (m *model) footer() styled.Line {
	if m.selection.copied {
		return styled.Good.Line(" "+m.say(copiedNotice)).Truncate(m.layout.width, m.glyphs().Ellipsis)
	}
	var line styled.Line
	for _, c := range m.keyCaps() {
		longer := line.Add(styled.Strong, " "+c.key).Add(styled.Faint, " "+m.say(c.does)+" ")
		if longer.Width() <= m.layout.width {
			line = longer
		}
	}
	return line
}

var copiedNotice = i18n.Text{
	EN: "Copied. If nothing pastes, press F5 and select with the terminal.",
	ZH: "已复制。如果粘贴不出来，请按 F5，改用终端自己的选择功能。",
}

func (m *model) keyCaps() []keyCap {
	var (
		arrows  = m.glyphs().Up + m.glyphs().Down
		back    = keyCap{"Esc", i18n.Text{EN: "back", ZH: "返回"}}
		scroll  = keyCap{arrows + " PgUp PgDn", i18n.Text{EN: "scroll", ZH: "滚动"}}
		help    = keyCap{"F1", i18n.Text{EN: "help", ZH: "帮助"}}
		lessons = keyCap{"F2", i18n.Text{EN: "lessons", ZH: "课程"}}
		console = keyCap{"F3", i18n.Text{EN: "console", ZH: "控制台"}}
		xray    = keyCap{"F4", i18n.Text{EN: "X-ray", ZH: "透视"}}
		pane    = keyCap{"Shift-Tab", i18n.Text{EN: "next pane", ZH: "切换窗格"}}
		quit    = keyCap{"^D", i18n.Text{EN: "quit", ZH: "退出"}}
		choose  = keyCap{arrows, i18n.Text{EN: "choose", ZH: "选择"}}
		next    = keyCap{"Enter", i18n.Text{EN: "next", ZH: "下一步"}}
		earlier = keyCap{"PgUp", i18n.Text{EN: "back", ZH: "上一步"}}
		lesson  = m.input.State.Lesson
	)
	switch {
	case m.mouseOff:
		return []keyCap{{"F5", i18n.Text{EN: "take the mouse back from the terminal", ZH: "从终端收回鼠标"}}, console, help}
	case m.overlay != nil && m.overlay.choices != nil:
		return []keyCap{choose, {"Enter", i18n.Text{EN: "start", ZH: "开始"}}, back}
	case m.overlay != nil:
		return []keyCap{scroll, back}
	case m.focus == keysPane:
		return []keyCap{choose, pane, back, xray}
	case m.focus != noPane:
		return []keyCap{scroll, pane, back}
	case m.input.Modal():
		return []keyCap{choose, {"Enter", i18n.Text{EN: "accept", ZH: "确定"}}, back}
	case lesson.AutoDelay > 0:
		return []keyCap{{"Space", i18n.Text{EN: "pause/play", ZH: "暂停/播放"}}, next, earlier, help, console, xray}
	case lesson.Asking || lesson.Task:
		hint, skip := keyCap{":hint", i18n.Text{EN: "help me", ZH: "提示"}}, keyCap{"PgDn", i18n.Text{EN: "skip", ZH: "跳过"}}
		return []keyCap{hint, skip, earlier, help, lessons, quit}
	case m.input.State.InLesson():
		return []keyCap{next, earlier, help, lessons, console, xray, quit, pane}
	}
	return []keyCap{help, lessons, console, xray, {"Tab", i18n.Text{EN: "complete", ZH: "补全"}},
		{"^R", i18n.Text{EN: "history", ZH: "历史"}}, quit, pane}
}
