// Package resp is Redis's wire format: it writes and reads replies, reads requests, and splits
// a typed line into arguments. It imports nothing of the project.
package resp

import (
	"slices"
	"strconv"
)

// Writer collects replies as RESP bytes. Handlers write each reply once, in its RESP3 shape, and
// the Writer falls back to RESP2 by itself. Sockets send these bytes; the prompts and Lua decode
// them, as redis-cli and Redis's own scripts do.
type Writer struct {
	Bytes []byte
	RESP3 bool
	// Limit, unless it is 0, is the length of Bytes past which strings are left out. That sets Cut,
	// and whoever set the limit must then take the broken reply back.
	Limit int
	Cut   bool
}

func (w *Writer) header(kind byte, n int64) {
	if uint64(n) < 10 {
		w.Bytes = append(w.Bytes, kind, byte('0'+n), '\r', '\n')
		return
	}
	w.Bytes = append(strconv.AppendInt(append(w.Bytes, kind), n, 10), '\r', '\n')
}

// line writes a one-line reply, in which a line break would start another reply.
func line[T string | []byte](w *Writer, kind byte, text T) {
	start := len(w.Bytes) + 1
	w.Bytes = append(append(w.Bytes, kind), text...)
	for i := start; i < len(w.Bytes); i++ {
		if w.Bytes[i] == '\r' || w.Bytes[i] == '\n' {
			w.Bytes[i] = ' '
		}
	}
	w.Bytes = append(w.Bytes, '\r', '\n')
}

func bulk[T string | []byte](w *Writer, text T) {
	if len(w.Bytes) > w.Limit && w.Limit > 0 {
		w.Cut = true
		return
	}
	w.header('$', int64(len(text)))
	w.Bytes = append(append(w.Bytes, text...), '\r', '\n')
}

// OK writes the status OK.
func (w *Writer) OK() { w.Bytes = append(w.Bytes, "+OK\r\n"...) }

// Status writes a simple string.
func (w *Writer) Status(text string) { line(w, '+', text) }

// Error writes an error, whose text starts with its code, such as ERR.
func (w *Writer) Error(text string) { line(w, '-', text) }

// Int writes an integer.
func (w *Writer) Int(n int) { w.header(':', int64(n)) }

// Int64 writes an integer.
func (w *Writer) Int64(n int64) { w.header(':', n) }

// Flag writes the integer 1 or 0.
func (w *Writer) Flag(set bool) {
	if set {
		w.Int(1)
	} else {
		w.Int(0)
	}
}

// Bulk writes a string.
func (w *Writer) Bulk(text []byte) { bulk(w, text) }

// BulkString writes a string.
func (w *Writer) BulkString(text string) { bulk(w, text) }

// BulkInt writes a number as a string.
func (w *Writer) BulkInt(n int64) {
	var digits [20]byte
	w.Bulk(strconv.AppendInt(digits[:0], n, 10))
}

// BulkOrNull writes the result of a lookup.
func (w *Writer) BulkOrNull(text []byte, found bool) {
	if found {
		w.Bulk(text)
	} else {
		w.Null()
	}
}

// Null writes a missing string.
func (w *Writer) Null() { w.either("$-1\r\n", "_\r\n") }

// NullArray writes a missing array.
func (w *Writer) NullArray() { w.either("*-1\r\n", "_\r\n") }

// Bool writes a boolean, which RESP2 sends as 1 or 0.
func (w *Writer) Bool(truth bool) {
	if truth {
		w.either(":1\r\n", "#t\r\n")
	} else {
		w.either(":0\r\n", "#f\r\n")
	}
}

func (w *Writer) either(resp2, resp3 string) {
	if w.RESP3 {
		resp2 = resp3
	}
	w.Bytes = append(w.Bytes, resp2...)
}

// Double writes a number that the caller has printed, since its digits depend on the version.
func (w *Writer) Double(digits []byte) { w.number(',', digits) }

// BigNumber writes an integer of any length.
func (w *Writer) BigNumber(digits []byte) { w.number('(', digits) }

func (w *Writer) number(kind byte, digits []byte) {
	if w.RESP3 {
		line(w, kind, digits)
	} else {
		w.Bulk(digits)
	}
}

// Verbatim writes text that a client shows as it is. The format has three letters, such as "txt".
func (w *Writer) Verbatim(format, text string) {
	if !w.RESP3 {
		w.BulkString(text)
		return
	}
	w.header('=', int64(len(format)+1+len(text)))
	w.Bytes = append(w.Bytes, format+":"+text+"\r\n"...)
}

// Array starts an array of n elements.
func (w *Writer) Array(n int) { w.header('*', int64(n)) }

// Map starts a map of n pairs, which RESP2 sends as a flat array.
func (w *Writer) Map(n int) { w.aggregate('%', n, 2*n) }

// TextField writes one pair of a Map.
func (w *Writer) TextField(name, text string) {
	w.BulkString(name)
	w.BulkString(text)
}

// IntField writes one pair of a Map.
func (w *Writer) IntField(name string, n int64) {
	w.BulkString(name)
	w.Int64(n)
}

// Set starts a set of n members.
func (w *Writer) Set(n int) { w.aggregate('~', n, n) }

// Push starts a message of n parts that answers no command.
func (w *Writer) Push(n int) { w.aggregate('>', n, n) }

// Pairs starts an array of n pairs: flat in RESP2, nested in RESP3. Call Pair before each.
func (w *Writer) Pairs(n int) { w.aggregate('*', n, 2*n) }

// Pair starts one pair of Pairs.
func (w *Writer) Pair() { w.either("", "*2\r\n") }

func (w *Writer) aggregate(kind byte, n, flat int) {
	if w.RESP3 {
		w.header(kind, int64(n))
	} else {
		w.Array(flat)
	}
}

// Later returns the place for the header of an aggregate whose length is not known yet.
// Write the elements, then call Finish.
func (w *Writer) Later() (place int) { return len(w.Bytes) }

// Finish puts a header at a place that Later gave, as in w.Finish(place, w.Array, n).
func (w *Writer) Finish(place int, start func(n int), n int) {
	end := len(w.Bytes)
	start(n)
	var room [24]byte
	header := append(room[:0], w.Bytes[end:]...)
	w.Bytes = slices.Insert(w.Bytes[:end], place, header...)
}
