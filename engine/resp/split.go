package resp

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Splitter splits lines into arguments as redis-cli does, and as a server does with an inline
// request. It reuses its memory, so that a line costs no allocation.
type Splitter struct {
	args     [][]byte
	unquoted []byte
}

// Split gives the arguments of a line, or false if its quotes are wrong. A zero byte ends the line,
// as it does in C. The arguments alias the line or the Splitter, and last until the next call.
func (s *Splitter) Split(line []byte) (args [][]byte, ok bool) {
	s.Reset(0)
	return s.SplitMore(line)
}

// Reset lets the Splitter reuse the memory of all arguments so far, and makes room for so many.
func (s *Splitter) Reset(room int) {
	s.args, s.unquoted = slices.Grow(s.args[:0], room), s.unquoted[:0]
}

// SplitMore is Split that keeps the arguments of earlier lines, until Reset.
func (s *Splitter) SplitMore(line []byte) (args [][]byte, ok bool) {
	args, first := s.args, len(s.args)
	for at := 0; at < len(line) && line[at] != 0; {
		if IsSpace(line[at]) {
			at++
			continue
		}
		end := bareEnd(line, at)
		arg := line[at:end:end]
		if end < len(line) && (line[end] == '"' || line[end] == '\'') {
			start := len(s.unquoted)
			if s.unquoted, end, ok = unquote(append(s.unquoted, arg...), line, end); !ok {
				return nil, false
			}
			arg = s.unquoted[start:len(s.unquoted):len(s.unquoted)]
		}
		if args, at = append(args, arg), end; at < len(line) && line[at] == ' ' {
			at++
		}
	}
	s.args = args
	return args[first:len(args):len(args)], true
}

// Split is Splitter.Split for callers that keep the arguments.
func Split(line string) (words []string, ok bool) {
	args, ok := new(Splitter).Split([]byte(line))
	for _, arg := range args {
		words = append(words, string(arg))
	}
	return words, ok
}

// Word is an argument with its place in a line.
type Word struct {
	Text       string
	Start, End int
	// Quoted tells that it has an opening quote, and Open that the line ends before the closing one.
	Quoted, Open bool
}

// Words is Split for a line that is still being typed, so its quotes need not be right.
func Words(text string) (words []Word) {
	line := []byte(text)
	for at := 0; at < len(line) && line[at] != 0; {
		if IsSpace(line[at]) {
			at++
			continue
		}
		word := Word{Start: at, End: bareEnd(line, at)}
		arg := line[at:word.End:word.End]
		if word.Quoted = word.End < len(line) && (line[word.End] == '"' || line[word.End] == '\''); word.Quoted {
			var closed bool
			arg, word.End, closed = unquote(arg, line, word.End)
			word.Open = !closed && word.End == len(line)
		}
		word.Text = string(arg)
		words, at = append(words, word), word.End
	}
	return words
}

// IsSpace reports whether redis-cli skips the byte between arguments.
func IsSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }

// bareEnd finds the blank, quote or zero byte that ends the unquoted part of an argument.
func bareEnd(line []byte, at int) int {
	const (
		enders = 1<<0 | 1<<'\t' | 1<<'\n' | 1<<'\r' | 1<<' ' | 1<<'"' | 1<<'\''
		ones   = 0x0101010101010101
	)
	for ; at < len(line); at++ {
		if len(line) >= 8 {
			// Every ender is below '(', so eight bytes are searched at once for the first such byte.
			// Near the end they are the last eight, shifted so that zeros follow the line.
			from := min(at, len(line)-8)
			word := binary.LittleEndian.Uint64(line[from:]) >> (uint(at-from) * 8 & 63)
			below := (word - '('*ones) &^ word & (0x80 * ones)
			if below == 0 {
				at += 7
				continue
			}
			if at += bits.TrailingZeros64(below) / 8; at == len(line) {
				break
			}
		}
		if uint64(enders)>>line[at]&1 != 0 {
			break
		}
	}
	return at
}

// The control characters that have a name after a backslash.
const namedControls, controlNames = "\n\r\t\a\b", "nrtab"

// unquote appends the text of the quotation that opens at line[at], and finds its end.
func unquote(out, line []byte, at int) (text []byte, end int, ok bool) {
	quote := line[at]
	for at++; at < len(line) && line[at] != 0; at++ {
		b, more := line[at], at+1 < len(line) && line[at+1] != 0
		switch {
		case b == quote:
			return out, at + 1, !more || IsSpace(line[at+1])
		case b == '\\' && more && (quote == '"' || line[at+1] == '\''):
			var size int
			b, size = unescape(line[at+1:])
			at += size
		}
		out = append(out, b)
	}
	return out, at, false
}

// unescape reads what follows a backslash. An unknown escape is the character itself.
func unescape(text []byte) (b byte, size int) {
	if len(text) >= 3 && text[0] == 'x' {
		if high, low := hexDigit(text[1]), hexDigit(text[2]); high >= 0 && low >= 0 {
			return byte(high<<4 | low), 3
		}
	}
	if at := strings.IndexByte(controlNames, text[0]); at >= 0 {
		return namedControls[at], 1
	}
	return text[0], 1
}

const hexDigits = "0123456789abcdef"

func hexDigit(b byte) int {
	if 'A' <= b && b <= 'F' {
		b += 'a' - 'A'
	}
	return strings.IndexByte(hexDigits, b)
}

// AppendEscape spells one byte as it stands after a backslash inside double quotes.
func AppendEscape(out []byte, b byte) []byte {
	if b == '"' || b == '\\' {
		return append(out, '\\', b)
	}
	if at := strings.IndexByte(namedControls, b); at >= 0 {
		return append(out, '\\', controlNames[at])
	}
	return append(out, '\\', 'x', hexDigits[b>>4], hexDigits[b&15])
}

// AppendQuoted appends the text as redis-cli prints a string: in double quotes, and all ASCII.
func AppendQuoted(out, text []byte) []byte {
	out = append(out, '"')
	start := 0
	for i, b := range text {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			out, start = AppendEscape(append(out, text[start:i]...), b), i+1
		}
	}
	return append(append(out, text[start:]...), '"')
}

// Quote spells an argument so that Split reads it back, and so that nothing in it looks like a
// tutorial's comment or separator. Plain words stay bare, and Chinese stays readable.
func Quote(arg string) string {
	if arg != "" && !strings.ContainsFunc(arg, needsQuotes) && !strings.Contains(arg, "//") {
		return arg
	}
	out := []byte{'"'}
	for len(arg) > 0 {
		r, size := utf8.DecodeRuneInString(arg)
		for _, b := range []byte(arg[:size]) {
			if needsEscape(r) {
				out = AppendEscape(out, b)
			} else {
				out = append(out, b)
			}
		}
		arg = arg[size:]
	}
	return string(append(out, '"'))
}

func needsEscape(r rune) bool {
	return r == '"' || r == '\\' || r == utf8.RuneError || (r < ' ' || r > '~') && !unicode.IsPrint(r)
}

func needsQuotes(r rune) bool {
	switch r {
	case ' ', '\'', '#', ';', '；', '“', '”', '‘', '’':
		return true
	}
	return needsEscape(r)
}

// Join spells a command as a line that Split reads back.
func Join[T string | []byte](args []T) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = Quote(string(arg))
	}
	return strings.Join(words, " ")
}

// Args gives words as the engine takes them.
func Args(words []string) [][]byte {
	args := make([][]byte, len(words))
	for i, word := range words {
		args[i] = []byte(word)
	}
	return args
}
