package repl

import (
	"redisim/engine/i18n"
	"redisim/repl/format"
)

func displayCommands() []colonCommand {
	return []colonCommand{
		{name: "raw", syntax: "[on|off]", run: (*Session).switchRaw,
			summary: i18n.Text{EN: "show Chinese as text, like redis-cli --raw", ZH: "像 redis-cli --raw 那样直接显示中文"}},
		{name: "notes", syntax: "[on|off]", run: (*Session).switchNotes,
			summary: i18n.Text{EN: "show or hide the notes under replies", ZH: "显示或隐藏回复下方的说明"}},
		{name: "more", run: (*Session).more,
			summary: i18n.Text{EN: "show the next page of a long reply", ZH: "显示长回复的下一页"}},
		{name: "lang", syntax: "[en|zh]", run: (*Session).switchLang,
			summary: i18n.Text{EN: "switch language (中文: :lang zh)", ZH: "切换语言（English: :lang en）"}},
		{name: "help", syntax: helpSyntax, run: (*Session).help,
			summary: i18n.Text{EN: "show this list", ZH: "显示这张表"}},
		{name: "quit", run: func(s *Session, _ []string) error { s.leave(nil); return nil },
			summary: i18n.Text{EN: "leave, as quit and exit do", ZH: "退出，与 quit、exit 相同"}},
	}
}

func (s *Session) switchRaw(args []string) error {
	raw, err := parseSwitch(args, s.options.Style == format.Raw)
	switch {
	case err != nil:
		return err
	case raw:
		s.options.Style = format.Raw
		s.note(i18n.Text{EN: "raw replies: text as it is, and (nil) as an empty line", ZH: "已切换到原始输出：文字原样显示，(nil) 显示为空行"})
	default:
		s.options.Style = format.Quoted
		s.note(i18n.Text{EN: "quoted replies: types shown, and other bytes than ASCII escaped", ZH: "已切换到带引号的输出：标明类型，非 ASCII 字节会被转义"})
	}
	return nil
}

func (s *Session) switchNotes(args []string) error {
	on, err := parseSwitch(args, !s.notes.off)
	switch s.notes.off = !on; {
	case err != nil:
		return err
	case on:
		s.notes.given = nil
		s.note(i18n.Text{EN: "notes are on", ZH: "说明已打开"})
	default:
		s.note(i18n.Text{
			EN: "notes are off, except that a line was cleaned or that this version lacks a command",
			ZH: "说明已关闭；只有输入被整理、或当前版本没有某个命令时仍会提示",
		})
	}
	return nil
}

func (s *Session) switchLang(args []string) error {
	lang, ok := i18n.English, true
	if len(args) > 0 {
		lang, ok = i18n.ParseLang(args[0])
	} else if s.options.Lang == i18n.English {
		lang = i18n.Chinese
	}
	if !ok {
		return i18n.OneOf("en", "zh")
	}
	s.options.Lang = lang
	s.note(i18n.Text{EN: "redisim speaks English now; Redis's replies always do", ZH: "已切换到中文；Redis 自己的回复仍是英文"})
	return nil
}
