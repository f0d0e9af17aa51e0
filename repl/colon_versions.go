package repl

import (
	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/version"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

func versionCommands() []colonCommand {
	return []colonCommand{
		{name: "versions", syntax: "KEY", run: (*Session).compareVersions,
			summary: i18n.Text{EN: "show a key's encoding on all six versions", ZH: "对比一个键在六个版本上的编码"}},
		{name: "redis", syntax: "[VERSION]", run: (*Session).switchVersion,
			summary: i18n.Text{EN: "take your keys to another version of Redis", ZH: "切换 Redis 版本，数据保留"}},
	}
}

func (s *Session) compareVersions(args []string) error {
	e, db, key := s.bench.engine, s.bench.current.DB(), args[0]
	facts, exists := e.Describe(db, key)
	if !exists {
		return s.noSuchKey(key)
	}
	variants, err := e.Variants(db, key, s.progress)
	s.endProgress()
	if err != nil {
		return err
	}
	lines := s.narrator().Variants(facts, variants)
	if narrate.AnyRebuilt(variants) {
		lines = append(lines, styled.Warning.Line(s.say(i18n.Text{
			EN: "rebuilt from its contents, one element at a time, since %s", ZH: "这是按现有内容逐个元素重建的结果，因为%s",
		}, s.whyRebuilt())))
	}
	s.show(lines...)
	return nil
}

func (s *Session) whyRebuilt() i18n.Text {
	if !s.keepsHistory() {
		return pipedHistoryEnded()
	}
	return i18n.Text{
		EN: "the history of commands does not reach back to that or cannot repeat it, as after :load",
		ZH: "命令历史追溯不到或无法重现它的来历（比如在 :load 之后）",
	}
}

func (s *Session) switchVersion(args []string) error {
	if len(args) == 0 {
		s.show(styled.Plain.Line("Redis " + s.bench.engine.Version().String()))
		return nil
	}
	v, ok := version.Parse(args[0])
	if !ok {
		return i18n.OneOf(version.Names()...)
	}
	return s.switchTo(v)
}

func (s *Session) switchTo(v version.Version) (err error) {
	var outcome engine.Switch
	if e := s.bench.engine; v != e.Version() {
		s.undoable(":redis "+v.String(), func() { outcome, err = e.SetVersion(v, s.progress) })
		s.endProgress()
	}
	switch {
	case err != nil:
		return err
	case outcome.Keys == 0:
		s.note(i18n.Text{EN: "simulating Redis %s", ZH: "现在模拟的是 Redis %s"}, v)
	default:
		s.note(i18n.Text{EN: "simulating Redis %s; %s kept, %d with another encoding", ZH: "现在模拟的是 Redis %s；保留了 %s，其中 %d 个换了编码"},
			v, narrate.Keys(outcome.Keys), outcome.Reencoded)
	}
	if outcome.Rebuilt > 0 {
		s.note(i18n.Text{EN: "%s rebuilt from the contents, since %s", ZH: "有 %s是按现有内容重建的，因为%s"}, narrate.Keys(outcome.Rebuilt), s.whyRebuilt())
	}
	return nil
}
