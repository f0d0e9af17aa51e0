// Package format prints replies as redis-cli does, byte for byte. It works straight from RESP
// bytes and allocates nothing. Of the project it imports engine/resp only.
package format

import (
	"bytes"
	"strings"

	"redisim/engine/resp"
)

// Style is one of redis-cli's output modes.
type Style uint8

// The styles.
const (
	Quoted Style = iota // --no-raw, the default on a terminal
	Raw                 // --raw, the default in a pipe
	CSV
	JSON
	// Report is Raw with no line break added, for the commands that StyleFor knows.
	Report
)

// StyleFor gives the style of one command's reply: redis-cli prints the commands that answer
// with a page of text as they are, whatever the mode.
func StyleFor(style Style, args [][]byte) Style {
	if first := args[0][:min(1, len(args[0]))]; len(first) == 0 || !mayReport(first[0]|0x20) {
		return style
	}
	is := func(i int, word string) bool {
		return i < len(args) && len(args[i]) == len(word) && strings.EqualFold(string(args[i]), word)
	}
	switch {
	case is(0, "info"), is(0, "lolwut"),
		is(0, "client") && (is(1, "list") || is(1, "info")),
		is(0, "memory") && (is(1, "doctor") || is(1, "malloc-stats")),
		is(0, "cluster") && len(args) == 2 && (is(1, "nodes") || is(1, "info")),
		is(0, "latency") && (is(1, "doctor") && len(args) == 2 || is(1, "graph") && len(args) == 3):
		return Report
	}
	return style
}

func mayReport(initial byte) bool {
	return initial == 'i' || initial == 'l' || initial == 'c' || initial == 'm'
}

// Append prints every reply in data, each with its last line break, at the end of out.
func Append(out, data []byte, style Style) []byte {
	p := printer{out, data}
	for len(p.data) > 0 {
		p.reply(style)
	}
	return p.out
}

// AppendNext prints the first reply in data, and gives back the data after it.
func AppendNext(out, data []byte, style Style) (printed, rest []byte) {
	p := printer{out, data}
	p.reply(style)
	return p.out, p.data
}

// printer moves replies from data to out. Only reply ends one with a line break.
type printer struct{ out, data []byte }

func (p *printer) reply(style Style) {
	switch style {
	case Quoted:
		p.quoted(0)
	case Raw, Report:
		p.raw()
	case CSV:
		p.csv()
	case JSON:
		p.json()
	}
	if style != Report {
		p.out = append(p.out, '\n')
	}
}

// next reads a token. It is small enough to be inlined, so that the token is not copied.
func (p *printer) next() *resp.Token {
	var token resp.Token
	p.read(&token)
	return &token
}

// read takes data that is not RESP for one null, so that printing always ends.
func (p *printer) read(token *resp.Token) {
	var err error
	if p.data, err = token.Read(p.data); err != nil {
		token.Kind, p.data = resp.Null, nil
	}
	if token.Kind == resp.Verbatim {
		_, token.Text, _ = bytes.Cut(token.Text, []byte{':'})
	}
}

// hasMore ends the loops over an aggregate that a Pager has shortened.
func (p *printer) hasMore() bool { return len(p.data) > 0 }

func (p *printer) write(label string, text []byte) { p.out = append(append(p.out, label...), text...) }

func (p *printer) truth(token *resp.Token, yes, no string) {
	if string(token.Text) != "t" {
		yes = no
	}
	p.write(yes, nil)
}

func (p *printer) raw() {
	token := p.next()
	switch token.Kind {
	case resp.Bool:
		p.truth(token, "(true)", "(false)")
	case resp.Error:
		p.out = append(append(p.out, token.Text...), '\n')
	default:
		p.out = append(p.out, token.Text...)
	}
	for i := 0; i < token.Len && p.hasMore(); i++ {
		if token.Kind == resp.Map && i%2 == 1 {
			p.out = append(p.out, ' ')
		} else if i > 0 {
			p.out = append(p.out, '\n')
		}
		p.raw()
	}
}

func (p *printer) csv() {
	token := p.next()
	switch token.Kind {
	case resp.Error:
		p.out = resp.AppendQuoted(append(p.out, "ERROR,"...), token.Text)
	case resp.Status, resp.Bulk, resp.Verbatim:
		p.out = resp.AppendQuoted(p.out, token.Text)
	case resp.Null:
		p.write("NULL", nil)
	case resp.Bool:
		p.truth(token, "true", "false")
	default:
		p.write("", token.Text)
	}
	for i := 0; i < token.Len && p.hasMore(); i++ {
		if i > 0 {
			p.write(",", nil)
		}
		p.csv()
	}
}
