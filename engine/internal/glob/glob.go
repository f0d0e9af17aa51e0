// Package glob matches Redis's patterns, which work on bytes and are never malformed, unlike
// those of path.Match. It imports nothing of the project.
package glob

// maxStars is Redis's bound on the runs of stars before a pattern's end. With more, nothing matches.
const maxStars = 1000

// MaxWaste bounds the pattern bytes that one Matcher may read in long attempts that fail.
const MaxWaste = 1 << 28

// Matcher matches any number of texts within one bound on its work.
type Matcher struct{ waste int }

// GaveUp reports whether the Matcher has passed MaxWaste, and so may have missed a match.
func (m *Matcher) GaveUp() bool { return m.waste > MaxWaste }

// Match is that of a fresh Matcher.
func Match(pattern, text []byte) bool { return new(Matcher).Match(pattern, text) }

// Match reports whether text fits a pattern of *, ?, [a-z], [^abc] and backslash escapes.
// Only the latest star is ever retried, so the time is at most len(pattern) × len(text).
func (m *Matcher) Match(pattern, text []byte) bool {
	if len(text) == 0 {
		// Redis matches no pattern but the empty one here, not even a star.
		return len(pattern) == 0
	}
	var p, t, stars int
	afterStar, retry := -1, 0
	for t < len(text) {
		if p < len(pattern) && pattern[p] == '*' {
			p++
			afterStar, retry = p, t
			if p == len(pattern) {
				return true
			}
			if pattern[p] != '*' {
				if stars++; stars > maxStars {
					return false
				}
			}
		} else if width, ok := matchOne(pattern[p:], text[t]); ok {
			p, t = p+width, t+1
		} else if afterStar >= 0 {
			const shortAttempt = 32
			if read := p + width - afterStar; read > shortAttempt {
				if m.waste += read; m.GaveUp() {
					return false
				}
			}
			retry++
			p, t = afterStar, retry
		} else {
			return false
		}
	}
	for p < len(pattern) && pattern[p] == '*' {
		p++
	}
	return p == len(pattern)
}

// matchOne tests the pattern's first element against one byte, and gives the element's width.
func matchOne(pattern []byte, b byte) (width int, ok bool) {
	switch {
	case len(pattern) == 0:
		return 0, false
	case pattern[0] == '?':
		return 1, true
	case pattern[0] == '[':
		return matchClass(pattern, b)
	case pattern[0] == '\\' && len(pattern) > 1:
		return 2, pattern[1] == b
	}
	return 1, pattern[0] == b
}

// matchClass reads a class up to its bracket, or to the end of the pattern if it has none.
func matchClass(pattern []byte, b byte) (width int, ok bool) {
	rest := pattern[1:]
	negated := len(rest) > 0 && rest[0] == '^'
	if negated {
		rest = rest[1:]
	}
	for len(rest) > 0 && rest[0] != ']' {
		switch {
		case rest[0] == '\\' && len(rest) > 1:
			ok, rest = ok || rest[1] == b, rest[2:]
		case len(rest) > 2 && rest[1] == '-':
			// Redis on x86-64 compares the ends of a range as signed bytes.
			from, to := int8(rest[0]), int8(rest[2])
			ok, rest = ok || min(from, to) <= int8(b) && int8(b) <= max(from, to), rest[3:]
		default:
			ok, rest = ok || rest[0] == b, rest[1:]
		}
	}
	return len(pattern) - max(len(rest)-1, 0), ok != negated
}
