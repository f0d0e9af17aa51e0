package repl

import (
	"strconv"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// MaxListedKeys is the number of keys that :keys shows.
const MaxListedKeys = 200

func keyspaceCommands() []colonCommand {
	return []colonCommand{
		{name: "keys", syntax: "[PATTERN]", run: (*Session).listKeys,
			summary: i18n.Text{EN: "list keys with type, encoding, size and TTL", ZH: "列出键及其类型、编码、大小和过期时间"}},
		{name: "fill", syntax: "KEY TYPE N", run: (*Session).fill,
			summary: i18n.Text{EN: "put in N made-up elements: :fill h hash 513", ZH: "填入 N 个示例元素，如 :fill h hash 513"}},
		{name: "undo", run: (*Session).undo,
			summary: i18n.Text{EN: "take back the last change", ZH: "撤销上一次修改"}},
		{name: "reset", run: (*Session).reset,
			summary: i18n.Text{EN: "empty all databases and restore the settings", ZH: "清空所有数据库并恢复默认配置"}},
	}
}

func (s *Session) listKeys(args []string) error {
	db, pattern := s.bench.current.DB(), "*"
	if len(args) > 0 {
		pattern = args[0]
	}
	keys, more := s.bench.engine.KeysMatching(db, pattern, MaxListedKeys)
	lines := s.narrator().KeyTable(keys)
	switch total := narrate.Keys(s.bench.engine.KeyCount(db)); {
	case more:
		lines = append(lines, styled.Faint.Line(s.say(i18n.Text{
			EN: "these are %d of %s; a pattern such as :keys user:* shows others", ZH: "只显示了 %d 个，共 %s；可以用 :keys user:* 这样的模式查看其他键",
		}, len(keys), total)))
	case len(keys) == 0 && len(args) > 0:
		lines = styled.Faint.Lines(s.say(i18n.Text{EN: "no key of db %d matches", ZH: "db %d 里没有匹配的键"}, db))
	case len(keys) == 0:
		lines = styled.Faint.Lines(s.say(i18n.Text{EN: "db %d has no keys", ZH: "db %d 里没有键"}, db))
	}
	s.show(lines...)
	return nil
}

func (s *Session) fill(args []string) (err error) {
	w, c, key := s.bench, s.bench.current, args[0]
	count, _ := strconv.Atoi(args[2]) // Fill refuses the 0 or the extreme that stands for an error
	s.undoable(":fill "+describeCommand(resp.Args(args)), func() { err = c.Fill(key, args[1], count, s.progress) })
	s.endProgress()
	s.tellNews()
	if s.ctx.Err() != nil {
		s.note(i18n.Text{EN: "stopped early; :undo takes back what was added", ZH: "已中途停止；:undo 可以撤销已添加的部分"})
	}
	if facts, exists := w.engine.Describe(c.DB(), key); exists && err == nil {
		w.touched = Touched{c.DB(), key, true}
		if !s.notes.off && s.due(":fill") {
			s.note(i18n.Text{EN: "%s has %s now (%s)", ZH: "%s 现在有 %s（%s）"}, s.narrator().Name(key), narrate.Size(facts.Type, facts.Len), facts.Encoding)
		}
	}
	return err
}

func (s *Session) reset([]string) error {
	w := s.bench
	s.undoableAlways(":reset", func() {
		w.engine.Reset()
		for _, c := range w.clients {
			c.Reset()
			c.queued = nil
			c.connect(w, Options{DB: s.connectOptions().DB, RESP3: s.connectOptions().RESP3})
		}
	})
	s.dropNews()
	w.touched = Touched{}
	s.note(i18n.Text{EN: "all %d databases are empty, and settings and clients are as new", ZH: "%d 个数据库都已清空，配置和客户端恢复到初始状态"}, engine.Databases)
	return nil
}
