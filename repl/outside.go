package repl

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl/format"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

const (
	// ShownPerSecond is the number of outside clients' commands that are shown one by one. More are
	// a flood, which is summed up once a second.
	ShownPerSecond = 100
	// FloodConversions is the number of conversions that each second of a flood still shows.
	FloodConversions = 3
	// Of an outside client's reply at most so many lines are shown, and only if it is this small.
	shownReplyLines, shownReplyBytes = 6, 1024
)

// visit is a command of an outside client, or the reply that ends its wait.
type visit struct {
	// client is its label, such as "#5 worker".
	client string
	db     int
	// command is empty for a late reply.
	command string
	// reply is nil if it is too long; replySize counts its bytes.
	reply     []byte
	replySize int
}

// traffic is what outside clients have done in the present second.
type traffic struct {
	ends time.Time
	// These count what has been told one by one.
	shown, events, conversions int
	flooding                   bool
	untold                     map[string]int
	untoldEvents               eventCounts
}

// Listening tells where outside clients can connect.
func (s *Session) Listening(addr string) {
	s.do(context.Background(), func() {
		s.note(i18n.Text{
			EN: "listening on %s: the commands of real clients appear here", ZH: "正在监听 %s：真实客户端的命令会显示在这里",
		}, addr)
	})
}

func labelOf(c *engine.Client) string {
	const longest = 24
	return strings.TrimSpace("#" + strconv.FormatInt(c.ID(), 10) + " " + styled.Excerpt(c.Name(), longest, "..."))
}

// overhear runs on the goroutine of an outside client, after the events of its command.
func (w *workspace) overhear(x engine.Exchange) {
	w.poke()
	c, args, reply := x.Client, x.Args, x.Reply
	command := c.LastCommand()
	if t := &w.traffic; t.flooding {
		if args != nil {
			t.count(command)
		}
		return
	}
	w.traffic.shown++
	w.traffic.flooding = w.traffic.shown >= ShownPerSecond
	v := &visit{client: labelOf(c), db: x.DB, replySize: len(reply)}
	if len(reply) <= shownReplyBytes {
		v.reply = slices.Clone(reply)
	}
	if command != nil && args != nil {
		w.touchBy(command, args, c.DB())
		args = command.Redacted(args)
	}
	v.command = describeCommand(args)
	w.news.addVisit(v)
}

// addVisit puts a command before its own events, which have come already.
func (n *news) addVisit(v *visit) {
	at := len(n.events)
	for at > 0 && n.events[at-1].by == v.client {
		at--
	}
	for i := range n.events[at:] {
		n.events[at+i].by = ""
	}
	n.events = slices.Insert(n.events, at, event{visit: v})
}

func (t *traffic) count(command *engine.Command) {
	if t.untold == nil {
		t.untold = map[string]int{}
	}
	if command == nil {
		t.untold["?"]++
	} else {
		t.untold[command.Name]++
	}
}

// admits reports whether an event of an outside client is told one by one. If not, it counts it.
func (t *traffic) admits(kind engine.EventKind) bool {
	const eventsPerCommand = 3
	if t.events++; !t.flooding && t.events <= eventsPerCommand*ShownPerSecond {
		return true
	}
	if kind == engine.Converted && t.conversions < FloodConversions {
		t.conversions++
		return true
	}
	t.untoldEvents[kind]++
	return false
}

func (t *traffic) hasUntold() bool { return t.flooding || t.untoldEvents != eventCounts{} }

func (s *Session) tellVisit(v *visit) {
	prompt := v.client
	if v.db != 0 {
		prompt += "[" + strconv.Itoa(v.db) + "]"
	}
	line := styled.Change.Line(prompt+"> ").Add(styled.Strong, v.command)
	if v.command == "" {
		line = styled.Change.Line(s.say(i18n.Text{EN: "%s receives:", ZH: "%s 收到："}, v.client))
	}
	s.emit(Entry{Kind: Note, Lines: append([]styled.Line{line}, s.visitReply(v)...), Hang: noteIndent})
}

func (s *Session) visitReply(v *visit) []styled.Line {
	if v.replySize == 0 {
		return nil
	}
	var lines []styled.Line
	if v.reply != nil {
		if lines = roleOf(v.reply).Lines(string(format.Append(nil, v.reply, s.options.Style))); len(lines) <= shownReplyLines {
			return lines
		}
	}
	size := s.say(i18n.Text{EN: "%s (a reply of %s)", ZH: "%s（回复共 %s）"}, s.glyphs().Ellipsis, narrate.Bytes(v.replySize))
	return append(lines[:min(len(lines), shownReplyLines-1)], styled.Faint.Line(size))
}

// summariseTraffic ends the present second, if its time has come.
func (s *Session) summariseTraffic() {
	t := &s.bench.traffic
	if !s.options.Shared || time.Now().Before(t.ends) {
		return
	}
	total := 0
	for _, count := range t.untold {
		total += count
	}
	if total > 0 {
		s.noteAs(styled.Change, s.say(i18n.Text{
			EN: "outside clients sent too many commands to show: %d more (%s)", ZH: "外部客户端的命令太多，无法逐条显示：另有 %d 条（%s）",
		}, total, s.commonest(t.untold)))
	}
	s.summarise(&t.untoldEvents)
	*t = traffic{ends: time.Now().Add(time.Second), flooding: total > ShownPerSecond}
}

func (s *Session) commonest(counts map[string]int) string {
	const shown = 4
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	var parts []string
	for _, name := range names[:min(len(names), shown)] {
		parts = append(parts, strings.ToUpper(strings.ReplaceAll(name, "|", " "))+" "+strconv.Itoa(counts[name]))
	}
	if len(names) > shown {
		parts = append(parts, s.glyphs().Ellipsis)
	}
	return strings.Join(parts, ", ")
}

// nextTick gives the time until a deadline falls or a flood must be summarised.
func (w *workspace) nextTick() (left time.Duration, ok bool) {
	left, ok = w.engine.NextDeadline()
	ok = ok && !w.engine.Paused()
	if summary := max(time.Until(w.traffic.ends), 0); w.traffic.hasUntold() && (!ok || summary < left) {
		return summary, true
	}
	return left, ok
}
