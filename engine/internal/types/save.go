package types

import (
	"redisim/engine/internal/dict"
	"redisim/engine/internal/quicklist"
	"redisim/engine/internal/snapshot"
	"redisim/engine/shape"
)

// The forms in which a value is saved. Their numbers are part of the file's format.
const (
	savedInt = iota
	savedEmbstr
	savedRaw
	savedCompactHash
	savedTimedHash
	savedTableHash
	savedCompactList
	savedQuicklist
	savedLinkedList
	savedIntset
	savedCompactSet
	savedTableSet
	savedCompactZSet
	savedSkiplist
	savedStream
)

// Save writes a value with its layout as it stands.
func Save(w *snapshot.Writer, value Value) {
	value.(interface{ save(*snapshot.Writer) }).save(w)
}

func (s *ShortString) save(w *snapshot.Writer) {
	if n, _ := s.Int(); s.Encoding() == shape.Int {
		w.Count(savedInt)
		w.Int(n)
		return
	}
	w.Count(savedEmbstr)
	w.Bytes(s.Text(nil))
}

func (s *RawString) save(w *snapshot.Writer) {
	w.Count(savedRaw)
	w.Bytes(s.bytes)
	w.Count(s.reserved)
}

func (h *Hash) save(w *snapshot.Writer) {
	switch {
	case h.table != nil:
		w.Count(savedTableHash)
		h.table.fields.Save(w, func(e *hashEntry) {
			w.Bytes(e.Key())
			w.Bytes(e.Tail())
			w.Deadline(h.table.deadlines.When(e.Value))
		})
		return
	case h.compact.timed:
		w.Count(savedTimedHash)
	default:
		w.Count(savedCompactHash)
	}
	w.Bytes(h.compact.block.Bytes())
}

func (l *List) save(w *snapshot.Writer) {
	switch elements := l.elements.(type) {
	case *quicklist.List:
		w.Count(savedQuicklist)
		w.Int(int64(elements.Rules().Fill))
		w.Count(elements.NodeCount())
		for node := elements.Head(); node != nil; node = node.Next() {
			w.Bytes(node.Value.Entries.Bytes())
			w.Flag(node.Value.Plain)
		}
	case *linkedSequence:
		w.Count(savedLinkedList)
		w.Count(l.Len())
		for element := range l.From(Head) {
			w.Bytes(element.Bytes(&l.env.Digits[0]))
		}
	default:
		w.Count(savedCompactList)
		w.Bytes(l.compact.Bytes())
	}
}

func (s *Set) save(w *snapshot.Writer) {
	switch s.encoding {
	case shape.Hashtable:
		w.Count(savedTableSet)
		s.table.Save(w, func(e *dict.Entry[struct{}]) { w.Bytes(e.Key()) })
	case shape.Intset:
		w.Count(savedIntset)
		w.Bytes(s.integers.Bytes())
	default:
		w.Count(savedCompactSet)
		w.Bytes(s.compact.Bytes())
	}
}

func (z *ZSet) save(w *snapshot.Writer) {
	if z.list != nil {
		w.Count(savedSkiplist)
		z.list.Save(w)
	} else {
		w.Count(savedCompactZSet)
		w.Bytes(z.compact.Bytes())
	}
	w.Flag(z.geo)
}

func (s *Stream) save(w *snapshot.Writer) {
	w.Count(savedStream)
	s.Log.Save(w)
	s.Groups.Save(w)
	s.Producers.Save(w)
}
