package engine

import (
	"bytes"
	"slices"
)

// This file spots the newer forms of stream commands, whose options stand among the user's own words.

// xaddHead splits off XADD's options, and gives them with the ID that follows.
func xaddHead(args [][]byte) (options [][]byte, id []byte) {
	w := words(args[2:])
	if err := new(appending).takeOptions(&w); err != nil || len(w) == 0 {
		return nil, nil
	}
	return args[2 : len(args)-len(w)], w[0]
}

// leadingOptions is options for XADD, where a field may be spelled like a keyword.
func leadingOptions(since string, keywords ...string) Addition {
	return Addition{Since: since, Words: keywords, used: func(_ *Command, args [][]byte) string {
		options, _ := xaddHead(args)
		for _, option := range options {
			if at := keywordIndex(option, keywords...); at >= 0 {
				return keywords[at]
			}
		}
		return ""
	}}
}

func leavesSeqOpen(args [][]byte) bool {
	_, id := xaddHead(args)
	return bytes.HasSuffix(id, []byte("-*"))
}

func exclusiveIDs(first, last int) Addition {
	return form("6.2", "(", func(args [][]byte) bool {
		return len(args) > last && slices.ContainsFunc(args[first:last+1], func(id []byte) bool {
			return bytes.HasPrefix(id, []byte("("))
		})
	})
}

func readsLastEntry(args [][]byte) bool {
	_, ids := streamsAt(args)
	return slices.ContainsFunc(args[ids:], func(id []byte) bool { return string(id) == "+" })
}

func readsIdleEntries(args [][]byte) bool {
	const afterConsumer = 4
	keys, _ := streamsAt(args)
	return slices.ContainsFunc(args[min(afterConsumer, keys):keys], func(word []byte) bool { return is(word, "claim") })
}

// streamsAt gives the places of the first key and the first ID of XREAD or XREADGROUP, whose
// words need not be complete.
func streamsAt(args [][]byte) (keys, ids int) {
	for at := 1; at < len(args); at++ {
		switch {
		case is(args[at], "group"):
			at += 2
		case is(args[at], "streams"):
			return at + 1, at + 1 + (len(args)-at)/2
		}
	}
	return len(args), len(args)
}

func streamKeyPlaces(args [][]byte) []int {
	keys, ids := streamsAt(args)
	return everyPlace(keys, ids, 1)
}
