package repl

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"redisim/engine/i18n"
	"redisim/repl/styled"
)

const (
	// MaxClients is the number of clients that :client opens.
	MaxClients = 32
	// maxClientName counts characters.
	maxClientName = 16
	maxWaitDays   = 36500
)

func clientCommands() []colonCommand {
	return []colonCommand{
		{name: "client", syntax: "[NAME]", run: (*Session).switchClient,
			summary: i18n.Text{EN: "open or switch to another client, or list them", ZH: "打开或切换到另一个客户端，或列出全部"}},
		{name: "wait", syntax: "TIME", run: (*Session).advanceClock,
			summary: i18n.Text{EN: "move the clock at once: 500ms, 10s, 2h, 7d", ZH: "立即拨快时钟：500ms、10s、2h、7d"}},
		{name: "pause", syntax: "[on|off]", run: (*Session).pauseClock,
			summary: i18n.Text{EN: "stop or restart the clock", ZH: "暂停或恢复时钟"}},
	}
}

func (s *Session) switchClient(args []string) error {
	if len(args) == 0 {
		s.listClients()
		return nil
	}
	w, name := s.bench, args[0]
	if c := w.findClient(name); c != nil {
		w.current = c
		return nil
	}
	isOdd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}
	if name == "" || utf8.RuneCountInString(name) > maxClientName || strings.ContainsFunc(name, isOdd) {
		return i18n.Text{EN: "a client's name is up to %d letters or digits, such as B", ZH: "客户端的名字最多 %d 个字母、汉字或数字，例如 B"}.With(maxClientName)
	}
	if len(w.clients) == MaxClients {
		return i18n.Text{EN: "at most %d clients can be open", ZH: "最多只能打开 %d 个客户端"}.With(MaxClients)
	}
	w.current = w.addClient(name)
	w.current.connect(w, s.connectOptions())
	s.tip(i18n.Text{EN: "%s is a new connection to the same server; :client %s goes back", ZH: "%s 是连到同一个服务器的新连接；输入 :client %s 可切换回去"}, name, firstClient)
	return nil
}

func (s *Session) listClients() {
	var rows [][]styled.Line
	for _, c := range s.bench.clients {
		row := []styled.Line{styled.Prompt.Line(c.name), styled.Plain.Line("db " + strconv.Itoa(c.DB()))}
		if c.Waiting() {
			row = append(row, styled.Warning.Line(s.narrator().Wait(c.Wait())))
		}
		if c == s.bench.current {
			row = append(row, styled.Change.Line(s.glyphs().Pointer))
		}
		rows = append(rows, row)
	}
	s.show(styled.Table(rows)...)
}

func (s *Session) advanceClock(args []string) error {
	span := withUnit(args[0])
	d, ok := parseWait(span)
	if !ok {
		return i18n.Text{EN: "give a time from 1ms to %dd, such as 10s, 1m30s or 7d", ZH: "请给出 1ms 到 %dd 之间的时间，例如 10s、1m30s 或 7d"}.With(maxWaitDays)
	}
	s.undoableAlways(":wait "+span, func() { s.bench.engine.Advance(d) })
	if !s.notes.off && s.due(":wait") {
		s.note(i18n.Text{EN: "the clock moved on by %s", ZH: "时钟拨快了 %s"}, span)
	}
	return nil
}

// withUnit takes a bare number as seconds.
func withUnit(span string) string {
	if _, err := strconv.ParseFloat(span, 64); err == nil {
		return span + "s"
	}
	return span
}

// parseWait reads what time.ParseDuration does, and also days.
func parseWait(text string) (d time.Duration, ok bool) {
	const day = 24 * time.Hour
	text = strings.ToLower(text)
	if number, rest, found := strings.Cut(text, "d"); found {
		days, err := strconv.ParseFloat(number, 64)
		if err != nil || !(0 <= days && days <= maxWaitDays) {
			return 0, false
		}
		d, text = time.Duration(days*float64(day)), "0s"+rest
	}
	rest, err := time.ParseDuration(text)
	return d + rest, err == nil && rest <= maxWaitDays*day-d && d+rest >= time.Millisecond
}

func (s *Session) pauseClock(args []string) error {
	e := s.bench.engine
	paused, err := parseSwitch(args, e.Paused())
	if err != nil {
		return err
	}
	s.undoableAlways(":pause", func() { e.Pause(paused) })
	if paused {
		s.note(i18n.Text{EN: "the clock is stopped; :wait moves it, and :pause restarts it", ZH: "时钟已暂停；:wait 可以拨动它，再次 :pause 恢复"})
	} else {
		s.note(i18n.Text{EN: "the clock runs again", ZH: "时钟已恢复"})
	}
	return nil
}
