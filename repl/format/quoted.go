package format

import (
	"strconv"

	"redisim/engine/resp"
)

// quoted prints a reply whose further lines are indented by indent.
func (p *printer) quoted(indent int) {
	token := p.next()
	switch token.Kind {
	case resp.Error:
		p.write("(error) ", token.Text)
	case resp.Int:
		p.write("(integer) ", token.Text)
	case resp.Double:
		p.write("(double) ", token.Text)
	case resp.BigNumber:
		p.write("(big number) ", token.Text)
	case resp.Bulk:
		p.out = resp.AppendQuoted(p.out, token.Text)
	case resp.Null:
		p.write("(nil)", nil)
	case resp.Bool:
		p.truth(token, "(true)", "(false)")
	case resp.Array:
		p.numbered(token, indent, ") ", "(empty array)")
	case resp.Push:
		p.numbered(token, indent, ") ", "(empty push)")
	case resp.Set:
		p.numbered(token, indent, "~ ", "(empty set)")
	case resp.Map:
		p.numbered(token, indent, "# ", "(empty hash)")
	default:
		p.write("", token.Text)
	}
}

func (p *printer) numbered(token *resp.Token, indent int, sign, empty string) {
	count := token.Len
	if token.Kind == resp.Map {
		count /= 2
	}
	if count == 0 {
		p.write(empty, nil)
	}
	width := digits(count)
	inner := indent + width + len(sign)
	for number := 1; number <= count && p.hasMore(); number++ {
		if number > 1 {
			p.newLine(indent)
		}
		p.pad(width - digits(number))
		p.out = append(strconv.AppendInt(p.out, int64(number), 10), sign...)
		p.quoted(inner)
		if token.Kind == resp.Map {
			p.write(" => ", nil)
			if takesSeveralLines(p.data) {
				p.newLine(inner)
			}
			p.quoted(inner)
		}
	}
}

// takesSeveralLines looks at the next reply, through any aggregates of one element or one pair.
func takesSeveralLines(data []byte) bool {
	ahead := printer{data: data}
	for {
		switch token := ahead.next(); {
		case token.Kind == resp.Map && token.Len == 2:
			for key := 1; key > 0; key-- {
				key += ahead.next().Len
			}
		case token.Len != 1:
			return token.Len > 1
		}
	}
}

func (p *printer) newLine(indent int) {
	p.out = append(p.out, '\n')
	p.pad(indent)
}

func (p *printer) pad(spaces int) {
	for range spaces {
		p.out = append(p.out, ' ')
	}
}

func digits(n int) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}
