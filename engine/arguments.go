package engine

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"redisim/engine/internal/num"
)

// caseBit is all that tells a small ASCII letter from its capital.
const caseBit = 'a' - 'A'

// is compares an argument with a keyword. Only ASCII letters fold, unlike in bytes.EqualFold,
// where the Kelvin sign would pass for a K.
func is(arg []byte, keyword string) bool {
	if len(arg) != len(keyword) {
		return false
	}
	for i, b := range arg {
		if differs := b ^ keyword[i]; differs != 0 && (differs != caseBit || (b|caseBit)-'a' > 'z'-'a') {
			return false
		}
	}
	return true
}

// keywordIndex gives the place of an argument among keywords, or -1.
func keywordIndex(arg []byte, keywords ...string) int {
	return slices.IndexFunc(keywords, func(keyword string) bool { return is(arg, keyword) })
}

// words are the arguments that an option parser has yet to read.
type words [][]byte

// take consumes the next word if it is the keyword.
func (w *words) take(keyword string) bool { return w.takeBefore(keyword, 0) }

// takeBefore is take for a keyword that needs n more words after it.
func (w *words) takeBefore(keyword string, n int) bool {
	if len(*w) <= n || !is((*w)[0], keyword) {
		return false
	}
	*w = (*w)[1:]
	return true
}

// next consumes a word that must be there.
func (w *words) next() []byte {
	word := (*w)[0]
	*w = (*w)[1:]
	return word
}

// cloneArgs copies arguments that must outlive their command, into one allocation.
func cloneArgs(args [][]byte) [][]byte {
	joined, clone := slices.Concat(args...), make([][]byte, len(args))
	for i, arg := range args {
		clone[i], joined = joined[:len(arg):len(arg)], joined[len(arg):]
	}
	return clone
}

func parseInt(arg []byte) (int64, error) {
	n, ok := num.ParseInt(arg)
	if !ok {
		return 0, errNotInteger
	}
	return n, nil
}

// parseTwoInts reads a pair such as start and stop.
func parseTwoInts(first, second []byte) (a, b int64, err error) {
	if a, err = parseInt(first); err == nil {
		b, err = parseInt(second)
	}
	return a, b, err
}

// parseIntIn reads an integer within bounds, with Redis's general errors.
func parseIntIn(arg []byte, least, most int64) (int64, error) {
	n, err := parseInt(arg)
	if err == nil && (n < least || n > most) {
		return 0, fmt.Errorf("ERR value is out of range, value must between %d and %d", least, most)
	}
	return n, err
}

// parseAtLeast reads an integer with a lower bound, and has one error for whatever is wrong.
func parseAtLeast(arg []byte, least int64, problem error) (int64, error) {
	n, ok := num.ParseInt(arg)
	if !ok || n < least {
		return 0, problem
	}
	return n, nil
}

var errNoSuchDB = errors.New("ERR DB index is out of range")

func parseDB(arg []byte) (int, error) {
	index, err := parseIntIn(arg, math.MinInt32, math.MaxInt32)
	if err == nil && (index < 0 || index >= Databases) {
		return 0, errNoSuchDB
	}
	return int(index), err
}

// span turns inclusive indexes, which may count from the end or lie outside a sequence, into a
// first index and a count.
func span(start, stop int64, length int) (first, count int) {
	if start < 0 {
		start = max(start+int64(length), 0)
	}
	if stop < 0 {
		stop += int64(length)
	}
	stop = min(stop, int64(length)-1)
	if start > stop {
		return 0, 0
	}
	return int(start), int(stop - start + 1)
}

// countWhere does something to each argument and counts where it took effect.
func countWhere(args [][]byte, effect func(arg []byte) bool) (count int) {
	for _, arg := range args {
		if effect(arg) {
			count++
		}
	}
	return count
}

func hasWord(args [][]byte, keyword string) bool {
	return slices.ContainsFunc(args, func(arg []byte) bool { return is(arg, keyword) })
}

// beforeZero gives as much of text as C's string functions see.
func beforeZero(text []byte) []byte {
	visible, _, _ := bytes.Cut(text, []byte{0})
	return visible
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// parseEither reads one of two keywords, and reports whether it is the first.
func parseEither(arg []byte, firstWord, otherWord string) (first bool, err error) {
	if first = is(arg, firstWord); !first && !is(arg, otherWord) {
		return false, errSyntax
	}
	return first, nil
}

// capped turns a count that may be larger than any value into an int that is safe to add to.
func capped(count int64) int { return int(min(count, math.MaxInt/2)) }

// orAll reads a limit for which 0 means none.
func orAll(limit int64) int { return capped(cmp.Or(limit, math.MaxInt64)) }
