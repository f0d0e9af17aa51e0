package block

import "math"

// search is a forward pass over entries. It stops at a match, at the end, or after most entries.
type search struct {
	// head and text make up the wanted entry's body. With no head, nothing matches.
	head, text []byte
	most       int
}

// matches reports whether a body with the right first byte is the wanted one.
// Comparing bytes is enough because each value has one encoding.
func (s *search) matches(body []byte) bool {
	head, text := s.head, s.text
	if len(head) > 1 && string(body[:len(head)]) != string(head) {
		return false
	}
	// Names in one block tend to share a prefix, so the last byte settles most comparisons.
	body = body[len(head):]
	return len(text) == 0 || body[len(text)-1] == text[len(text)-1] && string(body[:len(text)]) == string(text)
}

// Matches yields, for each entry equal to wanted, how many entries a walk passes before it.
// It reports whether yield wants more.
func (b *Block) Matches(wanted Entry, way Direction, yield func(passed int) bool) bool {
	at, passed := b.find(b.First(), wanted)
	if way == Backward && at != None {
		passed = -1
		return b.Walk(b.Last(), way, func(entry Entry) bool {
			passed++
			return !entry.Equal(wanted) || yield(passed)
		})
	}
	for at != None {
		if !yield(passed) {
			return false
		}
		var between int
		at, between = b.find(b.Next(at), wanted)
		passed += 1 + between
	}
	return true
}

// find gives the first entry from a position on that equals wanted, or None.
func (b *Block) find(from Pos, wanted Entry) (at Pos, passed int) {
	if from == None {
		return None, 0
	}
	var room headRoom
	s := search{head: b.format.head(room[:0], wanted), text: wanted.Text, most: math.MaxInt}
	offset, passed := b.scan(int(from), &s)
	return b.position(offset), passed
}

// skip passes n entries, or as many as there are.
func (b *Block) skip(offset, n int) int {
	offset, _ = b.scan(offset, &search{most: n})
	return offset
}

func (b *Block) scan(from int, s *search) (offset, passed int) {
	if b.format == Ziplist {
		return ziplistScan(b.data, from, s)
	}
	return b.format.listpackScan(b.data, from, s)
}
