package engine

import (
	"bytes"
	"fmt"
	"iter"
	"strconv"

	"redisim/engine/i18n"
	"redisim/engine/internal/job"
	"redisim/engine/internal/undo"
	"redisim/engine/resp"
)

// filler says how to make the elements 1 to N of one kind of data.
type filler struct {
	kind, command string
	// element gives the words that follow the key.
	element func(i int) []string
}

func fillers() []filler {
	numbered := func(prefixes ...string) func(int) []string {
		return func(i int) (words []string) {
			for _, prefix := range prefixes {
				words = append(words, prefix+strconv.Itoa(i))
			}
			return words
		}
	}
	// Elements go in one by one, so that an encoding changes where it would for a student.
	return []filler{
		{kind: "string", command: "SET"},
		{kind: "hash", command: "HSET", element: numbered("f", "v")},
		{kind: "list", command: "RPUSH", element: numbered("e")},
		{kind: "set", command: "SADD", element: numbered("")},
		{kind: "zset", command: "ZADD", element: numbered("", "m")},
		{kind: "hyperloglog", command: "PFADD", element: numbered("")},
		{kind: "bitmap", command: "SETBIT", element: func(i int) []string { return []string{strconv.Itoa(i - 1), "1"} }},
		{kind: "stream", command: "XADD", element: func(i int) []string {
			return []string{strconv.Itoa(i) + "-0", "n", strconv.Itoa(i)}
		}},
		{kind: "geo", command: "GEOADD", element: func(i int) []string {
			// The steps are primes, which scatter the points over one square degree.
			return []string{fmt.Sprintf("116.%04d", i*7919%10_000), fmt.Sprintf("39.%04d", i*6007%9973), "p" + strconv.Itoa(i)}
		}},
		{kind: "keys", command: "SET", element: numbered("v")},
	}
}

// fillerOf gives nil for an unknown kind.
func fillerOf(kind string) *filler {
	for _, f := range fillers() {
		if is([]byte(kind), f.kind) {
			return &f
		}
	}
	return nil
}

// FillKinds lists what Fill can make. "keys" makes the strings KEY:1 to KEY:N.
func FillKinds() (kinds []string) {
	for _, f := range fillers() {
		kinds = append(kinds, f.kind)
	}
	return kinds
}

// FillCommands gives the commands that put n made-up elements of a kind into a key. Each holds
// until the next. An error is an i18n.Text.
func FillCommands(key, kind string, n int) (iter.Seq[[][]byte], error) {
	f := fillerOf(kind)
	if f == nil {
		return nil, i18n.Text{EN: "the type must be one of %v", ZH: "类型必须是 %v 之一"}.With(FillKinds())
	}
	if n < 1 || n > MaxFill {
		return nil, i18n.Text{EN: "the count must be from 1 to %d", ZH: "数量必须在 1 到 %d 之间"}.With(MaxFill)
	}
	return func(yield func([][]byte) bool) {
		args := [][]byte{[]byte(f.command), []byte(key)}
		if f.element == nil {
			yield(append(args, bytes.Repeat([]byte("a"), n)))
			return
		}
		for i := 1; i <= n; i++ {
			args = args[:2]
			if f.kind == "keys" {
				args[1] = fmt.Appendf(args[1][:len(key)], ":%d", i)
			}
			for _, word := range f.element(i) {
				args = append(args, []byte(word))
			}
			if !yield(args) {
				return
			}
		}
	}, nil
}

// Fill runs FillCommands as this client and drops their replies. What it has added stays when
// proceed stops it. An error is an i18n.Text.
func (c *Client) Fill(key, kind string, n int, proceed Progress) error {
	commands, err := FillCommands(key, kind, n)
	if err != nil {
		return err
	}
	if c.transaction.open {
		return i18n.Text{EN: "end the transaction with EXEC or DISCARD first", ZH: "请先用 EXEC 或 DISCARD 结束事务"}
	}
	e := c.engine
	e.Tick()
	f := fill{place: place{c.db, key}, kind: kind, n: n}
	f.existed = e.peek(f.place) != nil
	defer func(trail *undo.Trail, kept *journal) {
		e.setTrail(trail)
		e.journal = kept
		e.recordFill(f)
		e.finishCommand()
	}(e.trail, e.journal)
	e.journal = nil
	for args := range commands {
		if err := c.runForFill(args); err != nil {
			return err
		}
		if f.done++; f.done == 1 {
			c.spareTrail(f)
		}
		if f.done%job.ReportEvery == 0 && proceed != nil && !proceed(f.done, n) {
			break
		}
	}
	return nil
}

func (c *Client) runForFill(args [][]byte) error {
	command, start := c.engine.commands.find(args[0]), len(c.Out.Bytes)
	if err := c.admit(command, args); err != nil {
		c.Out.Error(err.Error())
	} else {
		c.call(command, args)
	}
	reply, _, _ := resp.Next(c.Out.Bytes[start:])
	c.Out.Bytes = c.Out.Bytes[:start]
	if reply.Kind == resp.Error {
		return i18n.Text{EN: "Redis answers: %s", ZH: "Redis 回答：%s"}.With(string(reply.Text))
	}
	return nil
}
