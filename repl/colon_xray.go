package repl

import (
	"fmt"
	"strconv"

	"redisim/engine/i18n"
	"redisim/repl/styled"
	"redisim/repl/xray"
)

// InspectLines is the most lines of a structure that :inspect prints at once.
const InspectLines = 32

func xrayCommands() []colonCommand {
	return []colonCommand{
		{name: "inspect", syntax: "[KEY] [LINE]", run: (*Session).inspect,
			summary: i18n.Text{EN: "draw the structure that holds a key's value", ZH: "画出存放某个键的内部结构"}},
		{name: "bytes", syntax: "KEY", run: (*Session).showBytes,
			summary: i18n.Text{EN: "print a key's compact blocks in hex", ZH: "以十六进制输出某个键的紧凑块"}},
	}
}

func (s *Session) inspect(args []string) error {
	e, db, top := s.bench.engine, s.bench.current.DB(), xray.Follow
	if len(args) > 1 {
		line, err := strconv.Atoi(args[1])
		if top = line - 1; err != nil || line < 1 {
			return i18n.Text{EN: "LINE must be a whole number from 1 up", ZH: "LINE 必须是从 1 开始的整数"}
		}
	}
	sheet := func(v xray.View) xray.Sheet { return v.Keyspace(e, db) }
	if len(args) > 0 {
		if _, exists := e.Describe(db, args[0]); !exists {
			return s.noSuchKey(args[0])
		}
		s.bench.touched = Touched{db, args[0], true}
		sheet = func(v xray.View) xray.Sheet { return v.Key(e, db, args[0]) }
	}
	draw := func(width int) []styled.Line {
		return sheet(xray.View{Narrator: s.narrator(), Width: width}).Text(top, InspectLines, !s.notes.off)
	}
	// Only the front end knows its width, and a picture cannot be wrapped.
	entry := Entry{Kind: Shown, Lines: draw(78)}
	if !s.options.Exact {
		entry.Narrower = [][]styled.Line{draw(60), draw(40), draw(xray.MinWidth)}
	}
	s.emit(entry)
	return nil
}

func (s *Session) noSuchKey(key string) error {
	return i18n.Text{EN: "db %d has no key %s; :keys lists those it has", ZH: "db %d 里没有键 %s；输入 :keys 查看现有的键"}.
		With(s.bench.current.DB(), s.narrator().Name(key))
}

func (s *Session) showBytes(args []string) error {
	e, db := s.bench.engine, s.bench.current.DB()
	key, exists := e.Describe(db, args[0])
	if !exists {
		return s.noSuchKey(args[0])
	}
	var text []byte
	for _, block := range e.Blocks(db, args[0]) {
		text = fmt.Appendf(text, "% x\n", block)
	}
	if text == nil {
		s.note(i18n.Text{
			EN: "%s (%s) holds no ziplist, listpack or intset; :inspect draws it", ZH: "%s（%s）里没有 ziplist、listpack 或 intset；可以用 :inspect 查看",
		}, s.narrator().Name(args[0]), key.Encoding)
		return nil
	}
	s.showPaged(text)
	return nil
}
