package tui

import (
	"redisim/engine/i18n"
	"redisim/repl/styled"
)

// The keys that open the overlays.
const helpKey, lessonsKey = "f1", "f2"

// capWidth is the width of the help's first column.
const capWidth = 15

func newHelp(lang i18n.Lang, glyphs *styled.Glyphs) *overlay {
	return &overlay{
		key:   helpKey,
		title: styled.Strong.Line(i18n.Text{EN: "Help", ZH: "帮助"}.In(lang)),
		lines: func(width int) (lines []styled.Line) {
			for _, c := range helpRows(glyphs.Up + " " + glyphs.Down) {
				line := styled.Command.Line(c.key).Pad(capWidth).Add(styled.Plain, c.does.In(lang))
				lines = append(lines, line.Wrap(width, capWidth)...)
			}
			return lines
		},
	}
}

func helpRows(arrows string) []keyCap {
	return []keyCap{
		{":help", i18n.Text{EN: "the simulator's own commands, which start with a colon", ZH: "模拟器自己的命令，都以冒号开头"}},
		{"help hset", i18n.Text{EN: "what a Redis command does", ZH: "查看一条 Redis 命令的用法"}},
		{":lang zh", i18n.Text{EN: "切换到中文", ZH: "中文界面（:lang en for English）"}},
		{"F2", i18n.Text{EN: "choose a lesson", ZH: "选择课程"}},
		{"Enter PgDn", i18n.Text{EN: "in a lesson, the next step; PgUp goes back", ZH: "课程中前进一步，PgUp 后退一步"}},
		{"Space", i18n.Text{EN: "pause a lesson that plays by itself (--auto)", ZH: "暂停或继续自动播放的课程（--auto）"}},
		{"Tab", i18n.Text{EN: "complete a command, an option or a key", ZH: "补全命令、选项或键名"}},
		{arrows + " Ctrl-R", i18n.Text{EN: "recall an earlier line; search for one", ZH: "翻看、搜索输入过的命令"}},
		{"Ctrl-C", i18n.Text{EN: "clear the line, end a wait or stop long work", ZH: "清空当前行、结束等待，或停止耗时的操作"}},
		{"Ctrl-L", i18n.Text{EN: "clear the console", ZH: "清空控制台"}},
		{"Ctrl-D", i18n.Text{EN: "quit", ZH: "退出"}},
		{"PgUp PgDn", i18n.Text{EN: "scroll the console; in a lesson, with Ctrl or Shift", ZH: "滚动控制台；课程中要加按 Ctrl 或 Shift"}},
		{"Shift-" + arrows, i18n.Text{EN: "X-ray the previous or next key", ZH: "透视上一个或下一个键"}},
		{"Shift-Tab", i18n.Text{EN: "move to the next pane, where the arrows scroll", ZH: "切换窗格，再用方向键滚动"}},
		{"F3 F4", i18n.Text{EN: "the console, or the X-ray, at full screen", ZH: "全屏显示控制台、全屏显示透视"}},
		{"", i18n.Text{}},
		{"", i18n.Text{EN: "The wheel scrolls, a click chooses, and a drag copies.", ZH: "鼠标：滚轮滚动，单击选择，拖动即复制。"}},
		{"F5", i18n.Text{EN: "give the mouse to the terminal, to select in its own way", ZH: "把鼠标交给终端，用终端自己的方式选择文本"}},
		{"--ascii", i18n.Text{EN: "start with this flag if the borders are crooked", ZH: "如果边框错位，启动时加上这个参数"}},
	}
}
