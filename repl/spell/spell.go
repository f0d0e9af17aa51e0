// Package spell finds what a mistyped word was meant to be. It imports nothing of the project.
package spell

import (
	"strings"
	"unicode/utf8"
)

// longest is the length in bytes beyond which a word is no misspelling.
const longest = 64

// Distance counts the bytes to add, drop, replace or swap with a neighbour to make one word the other.
func Distance(a, b string) int {
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range len(b) {
			replaced := last[j]
			if a[i] != b[j] {
				replaced++
			}
			row[j+1] = min(replaced, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// Nearest gives up to three names that are nearest to the word in any letter case, in their own
// order, or none if even they are too far for a slip of the fingers.
func Nearest(word string, names []string) (nearest []string) {
	if len(word) < 2 || len(word) > longest {
		return nil
	}
	word = strings.ToLower(word)
	best := 1 + min(len(word)/5, 2)
	for _, name := range names {
		if max(len(name)-len(word), len(word)-len(name)) > best {
			continue
		}
		switch distance := Distance(word, strings.ToLower(name)); {
		case distance >= len(word) || distance > best:
		case distance < best:
			best, nearest = distance, []string{name}
		default:
			nearest = append(nearest, name)
		}
	}
	return nearest[:min(len(nearest), 3)]
}

// narrow gives the ASCII character on whose key a Chinese input method types r, or else r.
func narrow(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	switch r {
	case '￥', '¥':
		return '$'
	case '》':
		return '>'
	case '《':
		return '<'
	case '【':
		return '['
	case '】':
		return ']'
	case '。':
		return '.'
	case '—', '–', '−':
		return '-'
	}
	return r
}

// ASCII spells a word as it would have been typed with the input method off. Chinese stays as it is.
func ASCII(word string) string {
	if _, found := FirstWide(word); !found || !utf8.ValidString(word) {
		return word
	}
	return strings.Map(narrow, word)
}

// FirstWide gives the first character that ASCII changes.
func FirstWide(word string) (wide string, found bool) {
	for _, r := range word {
		if narrow(r) != r {
			return string(r), true
		}
	}
	return "", false
}
