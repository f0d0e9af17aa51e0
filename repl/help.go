package repl

import (
	"strings"

	"redisim/engine/i18n"
	"redisim/repl/advice"
	"redisim/repl/manual"
	"redisim/repl/styled"
	"redisim/repl/typed"
)

// help answers :help.
func (s *Session) help(args []string) error {
	if len(args) > 0 {
		if verb, found := typed.FindVerb(verbs(), ":"+args[0]); found {
			s.showVerbs(verb)
		} else {
			s.helpOn(args)
		}
		return nil
	}
	var own []typed.Verb
	for _, verb := range verbs() {
		if strings.HasPrefix(verb.Name, ":") {
			own = append(own, verb)
		}
	}
	s.showVerbs(own...)
	s.show(nil, styled.Plain.Line(s.say(i18n.Text{
		EN: "Any other line is a Redis command; HELP SET tells about one.",
		ZH: "其他输入都是 Redis 命令；输入 HELP SET 可查看某个命令的用法。",
	})))
	return nil
}

func (s *Session) showVerbs(verbs ...typed.Verb) {
	var rows [][]styled.Line
	for _, verb := range verbs {
		usage := styled.Command.Line(verb.Name).Add(styled.Faint, strings.TrimSuffix(" "+verb.Syntax, " "))
		rows = append(rows, []styled.Line{usage, styled.Plain.Line(s.say(verb.Summary))})
	}
	s.show(styled.Table(rows)...)
}

// helpOnRedis answers redis-cli's HELP.
func (s *Session) helpOnRedis(args [][]byte) {
	var words []string
	for _, arg := range args[1:min(len(args), 3)] {
		words = append(words, s.excerpt(string(arg)))
	}
	s.helpOn(words)
}

func (s *Session) helpOn(words []string) {
	help := manual.Help{Lang: s.options.Lang, Version: s.bench.engine.Version()}
	if len(words) == 0 {
		s.showPage(help.Overview())
		return
	}
	command, _ := typed.Find(words)
	group, isGroup := manual.FindGroup(words[0])
	verb, isVerb := typed.FindVerb(verbs(), words[0])
	if !isVerb {
		verb, isVerb = typed.FindVerb(verbs(), ":"+words[0])
	}
	switch {
	case command != nil && command.Simulated():
		s.showPage(help.Command(command))
		if isGroup && len(command.Subcommands) == 0 {
			s.note(i18n.Text{EN: "HELP @%s lists the group of that name", ZH: "输入 HELP @%s 查看同名的命令分组"}, group.Name)
		}
	case isGroup:
		s.showPage(help.Group(group))
	case command != nil:
		s.show(styled.Plain.Line(s.say(i18n.Text{EN: "%s is a Redis command that redisim does not simulate.", ZH: "%s 是 Redis 的命令，但 redisim 没有模拟它。"}, command.Title())))
	case isVerb:
		s.showVerbs(verb)
	default:
		s.fail(i18n.Text{EN: "there is no command or group %s; HELP alone lists the groups", ZH: "没有 %s 这个命令或分组；单独输入 HELP 可以查看所有分组"}.
			With(s.narrator().Name(words[0])))
		s.explain(advice.Misspelt(words[0], 0, verbs()))
	}
}

func (s *Session) showPage(page []manual.Paragraph) {
	for _, paragraph := range page {
		s.emit(Entry{Kind: Shown, Lines: []styled.Line{paragraph.Line}, Hang: paragraph.Hang})
	}
}
