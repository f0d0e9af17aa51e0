package repl

import (
	"bytes"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl/advice"
	"redisim/repl/format"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

const (
	// tipRepeats is how often one tip is given.
	tipRepeats = 3
	// pipedRepeats is how often piped input gets a note that a prompt would always get.
	pipedRepeats = 20
)

// noteLimits keeps notes from being repeated endlessly.
type noteLimits struct {
	off   bool
	given map[string]int
}

// take counts one more note on a topic, and reports whether it is within the limit.
func (l *noteLimits) take(topic string, limit int) bool {
	if l.given[topic] >= limit {
		return false
	}
	if l.given == nil {
		l.given = map[string]int{}
	}
	l.given[topic]++
	return true
}

// tip gives advice the first few times that it applies, unless notes are off.
func (s *Session) tip(text i18n.Text, args ...any) {
	if !s.notes.off && s.notes.take(text.EN, tipRepeats) {
		s.note(text, args...)
	}
}

// due reports whether to give a note that belongs under every line to which it applies.
func (s *Session) due(topic string) bool {
	return s.options.Mode != Piped || s.notes.take(topic, pipedRepeats)
}

// exchange is a command with its reply, as advice sees it.
type exchange struct {
	client *client
	args   [][]byte
	// command is nil if the name is unknown.
	command *engine.Command
	// reply is RESP; it is empty while the client waits.
	reply  []byte
	before advice.Size
}

// advise adds the notes about one command.
func (s *Session) advise(x exchange) {
	s.noteRefusal(x)
	if s.notes.off {
		return
	}
	s.noteWaiting(x)
	asked := s.adviceFor(x.client)
	asked.Command, asked.Args, asked.Reply, asked.Before = x.command, x.args, x.reply, x.before
	s.explain(s.advisor.Advise(asked))
}

func (s *Session) adviceFor(c *client) advice.Exchange {
	return advice.Exchange{Engine: s.bench.engine, DB: c.DB(), Narrator: s.narrator(), Verbs: verbs}
}

// explain gives each kind of note the first few times. A new mistake is explained however many came before it.
func (s *Session) explain(notes []advice.Note) {
	for _, n := range notes {
		topic := n.Topic
		if n.Mistake {
			topic = "mistake: " + n.Text.EN
		}
		if !s.notes.off && (!n.Mistake || s.due(n.Topic)) && s.notes.take(topic, tipRepeats) {
			s.note(n.Text)
		}
	}
}

// refusal tells whether a real server of the chosen version would refuse the command.
func (s *Session) refusal(args [][]byte) (text i18n.Text, refused bool) {
	command, v := engine.LookupArgs(args), s.bench.engine.Version()
	if command == nil || !command.Simulated() {
		return i18n.Text{}, false
	}
	refusal, refused := command.RefusalIn(v, args)
	if !refused {
		return i18n.Text{}, false
	}
	return i18n.Text{
		EN: "%s needs Redis %s: a real %s server would refuse it",
		ZH: "%s 需要 Redis %s：真正的 %s 服务器会拒绝执行",
	}.With(refusal.What, refusal.Since, v), true
}

func (s *Session) noteRefusal(x exchange) {
	if text, refused := s.refusal(x.args); refused && s.due(text.EN) {
		s.noteAs(styled.Warning, s.say(text))
	}
}

func (s *Session) noteWaiting(x exchange) {
	switch c := x.client; {
	case c.Waiting():
		if s.due("waiting") {
			s.note(i18n.Text{EN: "%s is %s", ZH: "%s %s"}, c.name, s.narrator().Wait(c.Wait()))
		}
		if s.options.Mode == Interactive && len(s.bench.clients) == 1 {
			s.tip(i18n.Text{EN: ":client B opens another client, which can send what A waits for", ZH: "输入 :client B 打开另一个客户端，由它写入 A 等待的数据"})
		}
	case c.Subscribed() && len(s.bench.clients) == 1 && bytes.HasSuffix(bytes.ToLower(x.args[0]), []byte("subscribe")):
		s.tip(i18n.Text{EN: "messages appear here; to send one, type :client B and then PUBLISH", ZH: "消息会显示在这里；要发消息，先输入 :client B，再用 PUBLISH"})
	}
}

// explainFormat says what a reply's format hides: the text behind \x escapes, or what an empty line is.
func (s *Session) explainFormat(reply []byte, style format.Style) {
	switch {
	case s.notes.off:
	case style == format.Raw:
		if text, found := narrate.Blank(reply); found && s.due("blank") {
			s.note(text)
		}
	case style == format.Quoted:
		if text := s.narrator().Readable(reply); text != "" && s.due("readable") {
			s.noteAs(styled.Note, text)
			if s.options.Mode == Interactive && s.bench == s.home && s.notes.take(":raw", 1) {
				s.note(i18n.Text{EN: "redis-cli escapes such bytes; :raw (or --raw) shows them as text", ZH: "redis-cli 会转义这些字节；输入 :raw（或启动时加 --raw）可直接显示文字"})
			}
		}
	}
}
