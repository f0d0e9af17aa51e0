package generate

import (
	"slices"
	"strconv"
	"strings"

	"redisim/engine"
)

const (
	// BriefMilliseconds is the one time that passes during an episode. It is the life that PEXPIRE
	// gives or the length of a wait, and the player must sit it out.
	BriefMilliseconds = "2"
	// BriefSeconds is the same time as a timeout.
	BriefSeconds = "0.002"

	// FixedTimes is the first of the future Unix times, in milliseconds, that commands name outright.
	FixedTimes = 5_000_000_000_000

	// leastSpan is the shortest time, in milliseconds, that does not pass during an episode.
	leastSpan = 1_000_000

	digestLength = 16

	// Sizes between these would make a real server allocate or loop for long. Greater ones it refuses.
	largestSize = 10_000
	refusedSize = 1 << 32
)

// Safe reports whether a command can go to a real server: it asks for no huge size, and its reply
// does not hang on a race with the clock.
func Safe(words []string) bool {
	if inner := Relayed(words); inner != nil {
		return Safe(inner) && Of(inner) != nil && !Brief(inner)
	}
	if breaksProtocol(words) {
		return false
	}
	for at := 1; at < len(words); at++ {
		n, err := strconv.ParseFloat(strings.TrimPrefix(words[at], "#"), 64)
		if err == nil && hazard(words, at, n) && (!Brief(words) || at != briefPlace(words)) {
			return false
		}
	}
	return true
}

// breaksProtocol knows the faults of real Redis that would put a connection out of step.
func breaksProtocol(words []string) bool {
	switch words[0] {
	case "function": // An error repeats a line break.
		return strings.Contains(strings.Join(words, ""), "\r")
	case "set": // With GET, a bad digest gets two replies.
		for at := 1; at < len(words)-1; at++ {
			if isOneOf(strings.ToLower(words[at]), "ifdeq ifdne") && len(words[at+1]) != digestLength {
				return Has(words, "get")
			}
		}
	}
	return false
}

// Brief reports whether a command holds the brief time.
func Brief(words []string) bool { return briefPlace(words) > 0 }

func briefPlace(words []string) int {
	switch {
	case words[0] == "pexpire" && len(words) == 3 && words[2] == BriefMilliseconds:
		return 2
	case strings.HasPrefix(words[0], "xread"):
		if at := After(words, "block"); at > 0 && at < len(words) && words[at] == BriefMilliseconds {
			return at
		}
	case isTimeout(words, slices.Index(words, BriefSeconds)):
		return slices.Index(words, BriefSeconds)
	}
	return 0
}

func isTimeout(words []string, at int) bool {
	command := Of(words)
	if command == nil || !command.Has(engine.Blocking) || command.Group == "stream" {
		return false
	}
	if strings.HasPrefix(command.Syntax, "timeout") {
		return at == 1
	}
	return at == len(words)-1
}

// hazard judges the number n, which stands at one place of a command.
func hazard(words []string, at int, n float64) bool {
	name, before := words[0], strings.ToLower(words[at-1])
	soon := func(unit float64) bool { return n > 0 && n*unit < leastSpan }
	switch {
	case before == "ex", at == 2 && isOneOf(name, "expire setex hexpire"), isTimeout(words, at):
		return soon(1000) || strings.Contains(words[at], "e-") // A long double holds what is 0 here.
	case isOneOf(before, "px block idle"), at == 2 && isOneOf(name, "pexpire psetex hpexpire"),
		at == 4 && isOneOf(name, "xclaim xautoclaim"):
		return soon(1)
	case name == "msetex" && isOneOf(before, "exat pxat"): // Its keys expire at some time after it.
		return n > 0 && n < FixedTimes/1000 || before == "pxat" && n > 0 && n < FixedTimes
	case before == "claim": // It sorts by the millisecond of delivery.
		return n >= 0 && n < leastSpan
	case at == 2 && isOneOf(name, "setrange setbit"),
		at > 3 && name == "bitfield" && isOneOf(strings.ToLower(words[at-2]), "set incrby"):
		return n > largestSize && n < refusedSize || words[at][0] == '#' && n > largestSize
	case at == 2 && isOneOf(name, "srandmember hrandfield zrandmember"):
		return n < -largestSize
	case before == "count" && name == "xautoclaim":
		return n > largestSize
	}
	return false
}

// After gives the place that follows the last use of an option, or 0.
func After(words []string, option string) (place int) {
	for at := 1; at < len(words); at++ {
		if strings.EqualFold(words[at], option) {
			place = at + 1
		}
	}
	return place
}

// Has reports whether a command uses an option.
func Has(words []string, option string) bool { return After(words, option) > 0 }

func isOneOf(word, list string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}
	return false
}
