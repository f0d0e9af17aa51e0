package resp

import (
	"bytes"
	"errors"
	"strconv"
)

// Kind is the type of a reply, named by its first byte on the wire.
type Kind byte

// The kinds of reply. RESP2's two nulls are both Null.
const (
	Status    Kind = '+'
	Error     Kind = '-'
	Int       Kind = ':'
	Bulk      Kind = '$'
	Array     Kind = '*'
	Null      Kind = '_'
	Double    Kind = ','
	Bool      Kind = '#'
	BigNumber Kind = '('
	Verbatim  Kind = '='
	Map       Kind = '%'
	Set       Kind = '~'
	Push      Kind = '>'
)

// IsAggregate reports whether replies of this kind have elements.
func (k Kind) IsAggregate() bool { return k == Array || k == Map || k == Set || k == Push }

// Errors of decoding.
var (
	ErrIncomplete = errors.New("the reply is cut short")
	ErrMalformed  = errors.New("the bytes are not RESP")
)

// Token is a whole simple reply, or the header of an aggregate.
type Token struct {
	Kind Kind
	// Text is the payload as it is on the wire: digits for an Int, "t" or "f" for a Bool,
	// "txt:..." for a Verbatim. It aliases the input.
	Text []byte
	// Len counts the elements that follow an aggregate; a Map's keys and values both count.
	Len int
}

// Next reads one token without allocating.
func Next(data []byte) (token Token, rest []byte, err error) {
	rest, err = token.Read(data)
	return token, rest, err
}

// Read is Next for hot loops, in which copying the Token would cost as much as reading it.
func (t *Token) Read(data []byte) (rest []byte, err error) {
	*t = Token{}
	n, end := shortNumber(data)
	isShort := end > 0
	if !isShort {
		if end = bytes.IndexByte(data, '\n'); end < 0 {
			return data, ErrIncomplete
		}
		if end < 2 || data[end-1] != '\r' {
			return data, ErrMalformed
		}
	}
	kind, head, rest := Kind(data[0]), data[1:end-1], data[end+1:]
	switch kind {
	case Status, Error, Int, Null, Double, Bool, BigNumber:
		t.Kind, t.Text = kind, head
		return rest, nil
	case Bulk, Verbatim, Array, Map, Set, Push:
	default:
		return data, ErrMalformed
	}
	if !isShort {
		if n, err = strconv.Atoi(string(head)); err != nil || n < -1 || n > 1<<40 {
			return data, ErrMalformed
		}
	}
	switch {
	case n == -1:
		kind = Null
	case kind == Map:
		t.Len = 2 * n
	case kind.IsAggregate():
		t.Len = n
	case len(rest) < n+2:
		return data, ErrIncomplete
	default:
		t.Text, rest = rest[:n:n], rest[n+2:]
	}
	t.Kind = kind
	return rest, nil
}

// shortNumber reads the usual first line of a token: its kind and a few digits. It gives the place
// of the line feed, or 0 for any other line.
func shortNumber(data []byte) (n, end int) {
	const mostDigits = 9
	at := 1
	for ; at < len(data) && at <= mostDigits && data[at]-'0' <= 9; at++ {
		n = n*10 + int(data[at]-'0')
	}
	if at == 1 || at+1 >= len(data) || data[at] != '\r' || data[at+1] != '\n' {
		return 0, 0
	}
	return n, at + 1
}

// Value is a whole reply.
type Value struct {
	Kind Kind
	// Text is the payload of a simple reply, as in Token.
	Text string
	// Elements are those of an aggregate; a Map's keys and values alternate.
	Elements []Value
}

// maxDepth bounds the recursion of Decode. Scripts nest replies less deeply than this.
const maxDepth = 10_000

// Decode reads one whole reply and copies it out of data.
func Decode(data []byte) (value Value, rest []byte, err error) { return decode(data, 0) }

func decode(data []byte, depth int) (Value, []byte, error) {
	if depth > maxDepth {
		return Value{}, data, ErrMalformed
	}
	token, rest, err := Next(data)
	value := Value{Kind: token.Kind, Text: string(token.Text)}
	for i := 0; i < token.Len && err == nil; i++ {
		var element Value
		element, rest, err = decode(rest, depth+1)
		value.Elements = append(value.Elements, element)
	}
	if err != nil {
		return Value{}, data, err
	}
	return value, rest, nil
}

// Int reads the reply as an integer, or gives 0.
func (v Value) Int() int64 {
	n, _ := strconv.ParseInt(v.Text, 10, 64)
	return n
}

// String gives a short form for logs and tests, such as [1 "a" (nil)].
func (v Value) String() string {
	switch {
	case v.Kind == Null:
		return "(nil)"
	case v.Kind == Error:
		return "(error) " + v.Text
	case v.Kind == Bulk || v.Kind == Verbatim:
		return strconv.Quote(v.Text)
	case !v.Kind.IsAggregate():
		return v.Text
	}
	text := []byte{'['}
	for i, element := range v.Elements {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(text, element.String()...)
	}
	return string(append(text, ']'))
}
