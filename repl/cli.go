package repl

import (
	"errors"
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/repl/advice"
	"redisim/repl/styled"
)

// This file does what redis-cli does itself, before any command reaches a server.

// runCommand does with one clean line what redis-cli does.
func (s *Session) runCommand(line string) {
	s.lesson.hear(line)
	args, ok := new(resp.Splitter).Split([]byte(line))
	switch {
	case !ok:
		s.refuse("Invalid argument(s)")
		s.tip(i18n.Text{
			EN: `a quote is not closed, or has no space after it; write it's as "it's"`,
			ZH: `引号没有闭合，或者引号后面少了空格；it's 这样的内容要写成 "it's"`,
		})
	case len(args) == 0:
	case habit(args) != nil:
		habit(args)(s, args)
	default:
		s.repeat(args)
		s.explain(advice.Escapes(line))
	}
	if strings.Contains(line, "\x00") {
		s.tip(i18n.Text{EN: `as in redis-cli, a zero byte ends the line; write it as "\x00"`, ZH: `和 redis-cli 一样，零字节之后的内容会被忽略；请写成 "\x00"`})
	}
}

// refuse prints one of redis-cli's own complaints.
func (s *Session) refuse(complaint string) {
	s.print(s.bench.current, []byte(complaint+"\n"), nil)
	if s.options.Mode == Script {
		s.fail(errors.New(complaint))
	}
}

// habit finds the handler of a line that redis-cli answers itself.
func habit(args [][]byte) func(*Session, [][]byte) {
	const longest = len("clear")
	if len(args[0]) > longest {
		return nil
	}
	var lower [longest]byte
	for i, b := range args[0] {
		lower[i] = b | 0x20
	}
	switch string(lower[:len(args[0])]) {
	case "quit", "exit":
		return (*Session).leave
	case "help", "?":
		return (*Session).helpOnRedis
	case "clear":
		if len(args) == 1 {
			return (*Session).clear
		}
	}
	return nil
}

func (s *Session) clear([][]byte) { s.emit(Entry{Kind: Clear}) }

// repeat runs a command, as often as a number before it says.
func (s *Session) repeat(args [][]byte) {
	count, err := strconv.ParseInt(styled.Excerpt(args[0], 32, "?"), 10, 64)
	switch {
	case len(args) == 1 || errors.Is(err, strconv.ErrSyntax):
		s.execute(args)
	case err != nil || count <= 0:
		s.refuse("Invalid redis-cli repeat command option value.")
	default:
		s.executeRepeatedly(args[1:], count)
	}
}

func (s *Session) executeRepeatedly(args [][]byte, count int64) {
	for done := range count {
		if s.ctx.Err() != nil {
			s.note(i18n.Text{EN: "stopped after %d of %d", ZH: "已停止：执行了 %d 次，共 %d 次"}, done, count)
			return
		}
		if s.bench.current.Waiting() && !s.awaitTurn(strconv.FormatInt(count-done, 10)+" "+resp.Join(args)) {
			return
		}
		s.execute(args)
		s.flush()
	}
}
