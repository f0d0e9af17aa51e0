package types

import (
	"bytes"
	"iter"

	"redisim/engine/internal/hll"
	"redisim/engine/internal/job"
	"redisim/engine/shape"
)

// Rehome hands a value that is in use over to other surroundings of the same version.
func Rehome(value Value, env *Env) { value.(interface{ rehome(*Env) }).rehome(env) }

func (a *attached) rehome(env *Env) { a.env = env }

// Rebuild gives what a value is in other surroundings when its elements are added one by one.
func Rebuild(j *job.Job, env *Env, key []byte, value Value) Value {
	switch old := value.(type) {
	case *ShortString:
		return old.rebuild(env, key)
	case *RawString:
		return old.rebuild(env, key)
	case *Hash:
		return old.rebuild(j, env)
	case *List:
		l := &List{attached: attached{env}}
		for element := range old.From(Head) {
			j.Step(0)
			l.Push(Tail, element.Bytes(&old.env.Digits[0]))
		}
		return l
	case *Set:
		s := &Set{attached: attached{env}}
		old.Each(func(member, _ []byte) {
			j.Step(0)
			s.Add(member)
		})
		return s
	case *ZSet:
		z := &ZSet{attached: attached{env}, geo: old.geo}
		for at := old.Walk(old.All()); at.Next(); j.Step(0) {
			_, _, _ = z.Add(at.Member(), at.Score(), AddRule{}) // only an increment can fail
		}
		return z
	default:
		s := value.(*Stream)
		return s.copyWith(env, s.Log.InFormat(env.listpackFormat()))
	}
}

func (s *ShortString) rebuild(env *Env, key []byte) Value {
	if s.Encoding() == shape.Int {
		return stringOf(env, key, s.Packed, nil)
	}
	packed, raw := PackText(env, nil, key, s.Text(nil))
	return stringOf(env, key, packed, raw)
}

// rebuild keeps a string raw if SET would not have made it so, since it has been edited then.
func (s *RawString) rebuild(env *Env, key []byte) Value {
	if hll.Valid(s.bytes) || s.Cause(key).Reason == shape.EditedInPlace {
		return EditableString(env, s.bytes)
	}
	packed, raw := PackText(env, nil, key, s.bytes)
	return stringOf(env, key, packed, raw)
}

func stringOf(env *Env, key, packed []byte, raw *RawString) Value {
	if raw != nil {
		return raw
	}
	short := Unpack(env, key, packed)
	return &short
}

func (h *Hash) rebuild(j *job.Job, env *Env) *Hash {
	twin := &Hash{attached: attached{env}}
	h.form().each(h.env, func(field, value []byte, at int64) bool {
		j.Step(0)
		twin.Expect([][]byte{field, value})
		twin.Update(field, value)
		twin.SetDeadline(field, at)
		return true
	})
	return twin
}

// Equal reports whether two values of different surroundings hold the same, in whatever encodings.
// It never says so of streams.
func Equal(a, b Value) bool {
	if a.Type() != b.Type() || a.Len() != b.Len() {
		return false
	}
	switch a := a.(type) {
	case *Hash:
		return a.within(b.(*Hash))
	case *List:
		return a.startsLike(b.(*List))
	case *Set:
		return a.within(b.(*Set))
	case *ZSet:
		return a.startsLike(b.(*ZSet))
	case *Stream:
		return false
	default:
		return bytes.Equal(textOf(a), textOf(b))
	}
}

func textOf(value Value) []byte {
	if short, ok := value.(*ShortString); ok {
		return short.Text(nil)
	}
	return value.(*RawString).bytes
}

func (h *Hash) within(other *Hash) bool {
	same := true
	h.form().each(h.env, func(field, value []byte, at int64) bool {
		otherAt, found := other.Deadline(field)
		otherValue, _ := other.Get(field)
		same = found && at == otherAt && bytes.Equal(value, otherValue)
		return same
	})
	return same
}

func (l *List) startsLike(other *List) bool {
	next, stop := iter.Pull(other.From(Head))
	defer stop()
	for element := range l.From(Head) {
		if twin, _ := next(); !element.Equal(twin) {
			return false
		}
	}
	return true
}

func (s *Set) within(other *Set) bool {
	for member := range s.members() {
		if !other.holds(member) {
			return false
		}
	}
	return true
}

func (z *ZSet) startsLike(other *ZSet) bool {
	for at, twin := z.Walk(z.All()), other.Walk(other.All()); at.Next() && twin.Next(); {
		if at.Score() != twin.Score() || !bytes.Equal(at.Member(), twin.Member()) {
			return false
		}
	}
	return true
}
