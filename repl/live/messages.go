package live

import (
	"redisim/engine/i18n"
	"redisim/repl"
	"redisim/repl/styled"
)

var (
	stillWorking  = i18n.Text{EN: "Working. Ctrl-C stops it.", ZH: "正在执行，按 Ctrl-C 停止。"}
	endsTheWait   = i18n.Text{EN: " (Ctrl-C ends the wait)", ZH: "（按 Ctrl-C 结束等待）"}
	howToLeave    = i18n.Text{EN: "To leave, press Ctrl-D or type quit.", ZH: "要退出，请按 Ctrl-D 或输入 quit。"}
	searching     = i18n.Text{EN: "search history: ", ZH: "搜索历史："}
	searchFailing = i18n.Text{EN: "no match: ", ZH: "没有匹配："}
	lessonHeld    = i18n.Text{EN: "Paused. Space plays on, Enter takes one step.", ZH: "已暂停。按空格继续播放，按回车前进一步。"}
	tooLongToEdit = i18n.Text{
		EN: "Not pasted: a line over %d KB cannot be edited. Copy it with its line break to run it at once.",
		ZH: "没有粘贴：超过 %d KB 的一行无法编辑。连同行尾的换行一起复制，粘贴后会直接执行。",
	}
	historyNotSaved = i18n.Text{EN: "The history cannot be saved: %v", ZH: "无法保存历史记录：%v"}
)

func expectation(lesson repl.LessonStatus) i18n.Text {
	switch {
	case lesson.Asking:
		return i18n.Text{EN: "type your answer, or :hint", ZH: "输入答案，或 :hint"}
	case lesson.Task:
		return i18n.Text{EN: "type a command, or :hint", ZH: "输入命令，或 :hint"}
	case lesson.Proposing:
		return i18n.Text{EN: "Enter runs the line above", ZH: "按回车执行上面的命令"}
	}
	return i18n.Text{EN: "Enter goes on", ZH: "按回车继续"}
}

// Welcome is the first thing in a prompt: two commands that end in a change of encoding, and the
// way to the lessons.
func Welcome(lang i18n.Lang) repl.Entry {
	say := func(role styled.Role, text i18n.Text) styled.Line { return role.Line(text.In(lang)) }
	try := func(line string, why i18n.Text) []styled.Line {
		coloured, _ := repl.Status{}.Decorate(line)
		return []styled.Line{styled.Join(styled.Spaces(2), coloured), say(styled.Faint, why)}
	}
	lines := []styled.Line{
		say(styled.Strong, i18n.Text{EN: "Type Redis commands, see inside Redis.", ZH: "输入 Redis 命令，看清它的内部。"}),
		say(styled.Plain, i18n.Text{EN: "Try these, and watch the encoding:", ZH: "依次试试，留意编码的变化："}),
	}
	lines = append(lines, styled.Table([][]styled.Line{
		try("set n 100", i18n.Text{EN: "kept as an integer", ZH: "按整数存放"}),
		try("append n km", i18n.Text{EN: "now it must be text", ZH: "只能改存为文本"}),
		try(":lessons", i18n.Text{EN: "the course, from zero", ZH: "从零开始的课程"}),
		try(":help", i18n.Text{EN: "all that redisim does", ZH: "redisim 的全部功能"}),
	})...)
	return repl.Entry{Kind: repl.Shown, Lines: append(lines, nil)}
}
