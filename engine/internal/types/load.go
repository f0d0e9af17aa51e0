package types

import (
	"math"
	"slices"

	"redisim/engine/internal/block"
	"redisim/engine/internal/deadline"
	"redisim/engine/internal/dict"
	"redisim/engine/internal/intset"
	"redisim/engine/internal/num"
	"redisim/engine/internal/quicklist"
	"redisim/engine/internal/skiplist"
	"redisim/engine/internal/snapshot"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// Load reads what Save wrote, and refuses a value that commands could not have made. As PackString
// does, it appends an int or an embstr to dst, or else makes a value.
func Load(r *snapshot.Reader, env *Env, dst, key []byte) (packed []byte, value Value) {
	switch form := r.UpTo(savedStream); form {
	case savedInt:
		return PackInt(dst, r.Int()), nil
	case savedEmbstr:
		packed, raw := PackText(env, dst, key, r.Bytes())
		r.Check(raw == nil, "embstr")
		return packed, nil
	case savedRaw:
		return dst, &RawString{attached: attached{env}, bytes: slices.Clone(r.Bytes()), reserved: r.UpTo(math.MaxInt32)}
	case savedStream:
		return dst, loadStream(r, env)
	case savedCompactHash, savedTimedHash, savedTableHash:
		value = loadHash(r, env, form)
	case savedCompactList, savedQuicklist, savedLinkedList:
		value = loadList(r, env, form)
	case savedIntset, savedCompactSet, savedTableSet:
		value = loadSet(r, env, form)
	default:
		value = loadZSet(r, env, form)
	}
	r.Check(value.Len() > 0, string(value.Type()))
	return dst, value
}

// loadKeyed reads a block of rows of stride entries, whose first entries all differ.
func loadKeyed(r *snapshot.Reader, format block.Format, stride int) block.Block {
	b := block.Load(r, format)
	r.Check(b.Len()%stride == 0, format.String())
	seen := make(map[string]struct{}, b.Len()/stride)
	for at := b.First(); at != block.None; at = b.Skip(at, stride) {
		seen[b.At(at).String()] = struct{}{}
	}
	r.Check(len(seen) == b.Len()/stride, format.String())
	return b
}

func loadHash(r *snapshot.Reader, env *Env, form int) *Hash {
	h := &Hash{attached: attached{env}}
	switch form {
	case savedCompactHash:
		h.compact.block = loadKeyed(r, env.blockFormat(), 2)
	case savedTimedHash:
		h.compact = compactHash{loadKeyed(r, env.listpackFormat(), 3), true}
		h.compact.shiftDeadlines(r)
	default:
		t := new(tableHash)
		t.fields = dict.Load(r, func(add dict.Adder[deadline.Ticket]) {
			e := add(r.Bytes(), r.Bytes())
			t.deadlines.Set(nil, &e.Value, e, r.Deadline())
			t.textMemory += env.fieldMemory(len(e.Key()), len(e.Tail()))
		})
		h.table = t
	}
	return h
}

// shiftDeadlines leaves each field the time that it had left when it was saved.
func (c *compactHash) shiftDeadlines(r *snapshot.Reader) {
	previous := r.Then
	for at := c.block.First(); at != block.None; at = c.block.Skip(at, c.stride()) {
		stored, when := c.block.Skip(at, 2), c.deadlineAt(at)
		r.Check(c.block.At(stored).IsInt() && when >= previous, "listpackex")
		if previous = when; when != deadline.Never {
			c.block.Replace(nil, stored, block.Int(r.Shifted(when)))
		}
	}
}

func loadList(r *snapshot.Reader, env *Env, form int) *List {
	l, v := &List{attached: attached{env}}, env.Version
	switch form {
	case savedCompactList:
		r.Check(v.Has(version.LinkedLists) || v.Has(version.ListpackLists), "list")
		l.compact.Block, l.elements = block.Load(r, env.blockFormat()), &l.compact
	case savedQuicklist:
		r.Check(!v.Has(version.LinkedLists), "list")
		l.elements = loadQuicklist(r, env.quicklistRules())
	default:
		r.Check(v.Has(version.LinkedLists), "list")
		l.elements = new(linkedSequence)
		for range r.Count() {
			l.elements.Push(nil, r.Bytes(), false)
		}
	}
	return l
}

func loadQuicklist(r *snapshot.Reader, rules quicklist.Rules) *quicklist.List {
	rules.Fill = quicklist.Fill(int32(r.Int()))
	chain := quicklist.New(rules)
	for range r.Count() {
		entries, plain := block.Load(r, rules.Format), r.Flag()
		r.Check(entries.Len() > 0, "quicklist node")
		r.Check(!plain || rules.PlainNodes && entries.Len() == 1 && !entries.At(entries.First()).IsInt(), "quicklist node")
		chain.AppendNode(nil, quicklist.Contents{Entries: entries, Plain: plain})
	}
	return chain
}

func loadSet(r *snapshot.Reader, env *Env, form int) *Set {
	s := &Set{attached: attached{env}}
	switch form {
	case savedIntset:
		integers, err := intset.FromBytes(r.Bytes())
		r.Check(err == nil, "intset")
		s.encoding, s.integers = shape.Intset, integers
	case savedCompactSet:
		r.Check(env.Version.Has(version.ListpackSets), "set")
		s.encoding, s.compact = shape.Listpack, loadKeyed(r, env.blockFormat(), 1)
	default:
		s.encoding = shape.Hashtable
		s.table = dict.Load(r, func(add dict.Adder[struct{}]) { s.textMemory += env.textMemory(len(add(r.Bytes(), nil).Key())) })
	}
	return s
}

func loadZSet(r *snapshot.Reader, env *Env, form int) *ZSet {
	z := &ZSet{attached: attached{env}}
	if form == savedCompactZSet {
		z.compact.Block = loadKeyed(r, env.blockFormat(), 2)
		r.Check(z.compact.isSorted(), "zset")
	} else {
		z.list = skiplist.Load(r)
		for n := range z.list.Members().All() {
			z.textMemory += env.rankedMemory(len(n.Key()))
		}
	}
	z.geo = r.Flag()
	return z
}

// isSorted reports whether each score is a number, and each member follows the one before.
func (c *compactZSet) isSorted() bool {
	for previous, at := block.None, c.First(); at != block.None; previous, at = at, c.Skip(at, 2) {
		score, isNumber := num.ParseFloat(c.scoreEntry(at).AppendTo(nil))
		if !isNumber || previous != block.None && !c.precedes(previous, &Point{Score: score, Member: c.At(at).AppendTo(nil)}) {
			return false
		}
	}
	return true
}

func loadStream(r *snapshot.Reader, env *Env) *Stream {
	s := &Stream{attached: attached{env}}
	s.Log.Load(r, env.listpackFormat())
	s.Groups.Load(r)
	s.Producers.Load(r)
	return s
}
