package block

import "math"

// search is a forward pass over entries. It stops at a match, at the end, or after most entries.
type search struct {
	// head and text make up the wanted entry's body. With no head, nothing matches.
	head, text []byte
	// stride is the distance between the entries that are compared.
	stride, most int
}

func (s *search) firstCompared() int {
	if s.head == nil {
		return -1
	}
	return 0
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

// Find gives the first of the entries 0, stride, 2*stride... that reads as text, or None.
func (b *Block) Find(text []byte, stride int) Pos { return b.FindFrom(b.First(), Text(text), stride) }

// FindFrom is Find for an entry, counting from a position.
func (b *Block) FindFrom(from Pos, wanted Entry, stride int) Pos {
	at, _ := b.find(from, wanted, stride)
	return at
}

// Matches yields, for each entry equal to wanted, how many entries a walk passes before it.
// It reports whether yield wants more.
func (b *Block) Matches(wanted Entry, way Direction, yield func(passed int) bool) bool {
	at, passed := b.find(b.First(), wanted, 1)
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
		at, between = b.find(b.Next(at), wanted, 1)
		passed += 1 + between
	}
	return true
}

func (b *Block) find(from Pos, wanted Entry, stride int) (at Pos, passed int) {
	if from == None {
		return None, 0
	}
	var room headRoom
	s := search{text: wanted.Text, stride: stride, most: math.MaxInt}
	if b.format == Ziplist {
		s.head = ziplistHead(room[:0], wanted)
	} else {
		s.head = listpackHead(room[:0], wanted)
	}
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
