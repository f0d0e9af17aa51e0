package chunk

import (
	"fmt"
	"strconv"
	"strings"
)

// The kinds of token that are not their own spelling, as keywords and signs are.
const (
	nameToken   = "<name>"
	numberToken = "<number>"
	stringToken = "<string>"
	endToken    = "<eof>"
)

type token struct {
	kind string
	// value is a name, a string's contents, or a number in a spelling that gopher-lua reads rightly.
	value string
	// shown is how an error quotes the token.
	shown string
}

// syntaxError is what the lexer and the parser panic with.
type syntaxError string

func (e syntaxError) Error() string { return string(e) }

func failNear(problem, near string) {
	if near == "char(0)" { // Lua takes a zero byte for no token at all
		panic(syntaxError(problem))
	}
	panic(syntaxError(problem + " near '" + near + "'"))
}

type lexer struct {
	source string
	at     int
	line   int
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func inName(b byte) bool { return b == '_' || 'a' <= b|0x20 && b|0x20 <= 'z' || isDigit(b) }

func isKeyword(word string) bool {
	switch word {
	case "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
		"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while":
		return true
	}
	return false
}

func (l *lexer) done() bool { return l.at >= len(l.source) }

func (l *lexer) sees(text string) bool { return strings.HasPrefix(l.source[l.at:], text) }

func (l *lexer) seesOneOf(set string) bool {
	return !l.done() && strings.IndexByte(set, l.source[l.at]) >= 0
}

func (l *lexer) skipWhile(test func(byte) bool) {
	for !l.done() && test(l.source[l.at]) {
		l.at++
	}
}

// takeNewline passes a line break of one or two bytes.
func (l *lexer) takeNewline() bool {
	switch {
	case l.sees("\r\n") || l.sees("\n\r"):
		l.at += 2
	case l.seesOneOf("\r\n"):
		l.at++
	default:
		return false
	}
	l.line++
	return true
}

func (l *lexer) skipBlanks() {
	for {
		switch {
		case l.takeNewline():
		case l.seesOneOf(Spaces):
			l.at++
		case l.sees("--"):
			l.at += 2
			if _, ok := l.longText("comment"); !ok {
				l.skipWhile(func(b byte) bool { return b != '\n' && b != '\r' })
			}
		default:
			return
		}
	}
}

func (l *lexer) scan() token {
	l.skipBlanks()
	if l.done() {
		return token{kind: endToken, shown: endToken}
	}
	start := l.at
	switch first := l.source[start]; {
	case isDigit(first) || first == '.' && start+1 < len(l.source) && isDigit(l.source[start+1]):
		return l.number()
	case inName(first):
		l.skipWhile(inName)
		if word := l.source[start:l.at]; !isKeyword(word) {
			return token{nameToken, word, word}
		}
	case first == '"' || first == '\'':
		return l.quoted(l.source[start : start+1])
	case l.sees("[[") || l.sees("[="):
		text, ok := l.longText("string")
		if !ok {
			failNear("invalid long string delimiter", l.source[start:l.at])
		}
		return token{stringToken, text, l.source[start:l.at]}
	case first < ' ' || first == 0x7f:
		l.at++
		return token{shown: fmt.Sprintf("char(%d)", first)}
	default:
		l.at += l.signLength()
	}
	return token{kind: l.source[start:l.at], shown: l.source[start:l.at]}
}

func (l *lexer) signLength() int {
	for _, sign := range [...]string{"...", "..", "==", "~=", "<=", ">="} {
		if l.sees(sign) {
			return len(sign)
		}
	}
	return 1
}

func (l *lexer) number() token {
	start := l.at
	l.skipWhile(func(b byte) bool { return isDigit(b) || b == '.' })
	if l.seesOneOf("eE") {
		if l.at++; l.seesOneOf("+-") {
			l.at++
		}
	}
	l.skipWhile(inName)
	numeral := l.source[start:l.at]
	n, ok := ParseNumber(numeral)
	if !ok {
		failNear("malformed number", numeral)
	}
	return token{numberToken, strconv.FormatFloat(n, 'e', -1, 64), numeral}
}

func (l *lexer) quoted(quote string) token {
	var text []byte
	for l.at++; !l.sees(quote); {
		switch {
		case l.done():
			failNear("unfinished string", endToken)
		case l.seesOneOf("\r\n"):
			failNear("unfinished string", quote+string(text))
		case l.sees(`\`) && l.at+1 < len(l.source):
			b := l.escape()
			if b > 255 {
				failNear("escape sequence too large", quote+string(text))
			}
			text = append(text, byte(b))
		default:
			text = append(text, l.source[l.at])
			l.at++
		}
	}
	l.at++
	return token{stringToken, string(text), quote + string(text) + quote}
}

func (l *lexer) escape() (b int) {
	if l.at++; l.takeNewline() {
		return '\n'
	}
	start := l.at
	for ; l.at < start+3 && !l.done() && isDigit(l.source[l.at]); l.at++ {
		b = 10*b + int(l.source[l.at]-'0')
	}
	if l.at > start {
		return b
	}
	l.at++
	if control := strings.IndexByte("abtnvfr", l.source[start]); control >= 0 {
		return '\a' + control
	}
	return int(l.source[start])
}

// longText reads [[text]] or [==[text]==], if that is what comes next.
func (l *lexer) longText(what string) (string, bool) {
	if !l.sees("[") {
		return "", false
	}
	start := l.at + 1
	l.at++
	l.skipWhile(func(b byte) bool { return b == '=' })
	if !l.sees("[") {
		return "", false
	}
	closing := "]" + l.source[start:l.at] + "]"
	l.at++
	l.takeNewline()
	var text []byte
	for !l.sees(closing) {
		switch {
		case l.done():
			failNear("unfinished long "+what, endToken)
		case closing == "]]" && l.sees("[["):
			failNear("nesting of [[...]] is deprecated", "[")
		case l.takeNewline():
			text = append(text, '\n')
		default:
			text = append(text, l.source[l.at])
			l.at++
		}
	}
	l.at += len(closing)
	return string(text), true
}
