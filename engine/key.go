package engine

import (
	"redisim/engine/internal/deadline"
	"redisim/engine/internal/types"
	"redisim/engine/shape"
	"redisim/engine/view"
)

// key is a key that a command has opened for writing. The handler edits or replaces the value and
// then calls changed; until then, a new key or a replacement is not in the database.
type key struct {
	engine *Engine
	db     int
	name   []byte
	// entry is nil while the key is not in the database.
	entry *entry
	value types.Value
	// stored describes the value as the database last accounted for it.
	stored summary
	// sizes are its counts at that time, if the engine is observed.
	sizes view.Sizes
	// short is where value points for an int or an embstr, and packed is room for a new one.
	short  types.ShortString
	packed [48]byte
}

type summary struct {
	kind     shape.Type
	encoding shape.Encoding
	memory   int
}

func (k *key) summarize() summary {
	return summary{k.value.Type(), k.value.Encoding(), k.memoryWith(k.value)}
}

func (k *key) memoryWith(value types.Value) int {
	return types.KeyMemory(k.engine.env, k.name, value, k.entry.Value.deadline != 0)
}

// keyStack lends out keys for the length of a command, so that opening one allocates nothing.
type keyStack struct {
	keys []*key
	len  int
}

func (s *keyStack) push() *key {
	if s.len == len(s.keys) {
		s.keys = append(s.keys, new(key))
	}
	s.len++
	return s.keys[s.len-1]
}

// release takes all keys back, and lets go of those that one huge command needed.
func (s *keyStack) release() {
	const kept = 64
	if s.len = 0; len(s.keys) > kept {
		s.keys = nil
	}
}

// write opens a key of one type. For a missing key it gives an empty value, which changed stores.
func write[T any, P pointerTo[T]](c *Client, name []byte) (P, *key, error) {
	k := c.open(name)
	if k.value == nil {
		k.value = create[T, P](c)
	}
	value, ok := k.value.(P)
	if !ok {
		return nil, nil, errWrongType
	}
	return value, k, nil
}

// edit is write for a command that makes no key: for a missing one, the value is nil.
func edit[T any, P pointerTo[T]](c *Client, name []byte) (P, *key, error) {
	k := c.open(name)
	value, ok := k.value.(P)
	if !ok && k.exists() {
		return nil, nil, errWrongType
	}
	return value, k, nil
}

// open opens a key of any type in the client's database.
func (c *Client) open(name []byte) *key { return c.engine.open(c.db, name) }

func (e *Engine) open(db int, name []byte) *key {
	// A source and a destination may be one key, which must be accounted for once.
	if s := &e.openKeys; s.len > 0 {
		if last := s.keys[s.len-1]; last.entry != nil && last.db == db && string(last.name) == string(name) {
			return last
		}
	}
	found := e.dbs[db].keys.Find(e.trail, name)
	if e.meet(db, name, found != nil, false); found != nil {
		e.touch(found)
		return e.hold(db, found)
	}
	k := e.openKeys.push()
	k.engine, k.db, k.name, k.entry, k.value, k.stored = e, db, name, nil, nil, summary{}
	k.sizes = view.Sizes{}
	return k
}

// hold opens a key whose entry is at hand.
func (e *Engine) hold(db int, found *entry) *key {
	k := e.openKeys.push()
	k.engine, k.db, k.name, k.entry, k.value = e, db, found.Key(), found, e.valueOf(found, &k.short)
	if k.stored = k.summarize(); e.env.Observed {
		k.sizes = types.SizesOf(k.value)
	}
	return k
}

func (k *key) exists() bool { return k.entry != nil }

func (k *key) database() *database { return k.engine.dbs[k.db] }

// deadline gives the time at which the key expires, or deadline.Never.
func (k *key) deadline() int64 {
	if k.entry == nil {
		return deadline.Never
	}
	return k.database().deadlines.When(k.entry.Value.deadline)
}

// text gives the stored string, or nil for a missing key. It holds until the key changes.
func (k *key) text() ([]byte, error) {
	if k.entry == nil {
		return nil, nil
	}
	return k.engine.textOf(k.entry)
}

// setString makes the value a string in the encoding that SET would choose.
func (k *key) setString(text []byte) {
	if raw, ok := k.value.(*types.RawString); ok && raw.Reuse(k.name, text) {
		return
	}
	k.setPacked(types.PackString(k.engine.env, k.packed[:0], k.name, text))
}

// setText is setString for a string that is never an int.
func (k *key) setText(text []byte) {
	k.setPacked(types.PackText(k.engine.env, k.packed[:0], k.name, text))
}

func (k *key) setInt(n int64) { k.setPacked(types.PackInt(k.packed[:0], n), nil) }

func (k *key) setPacked(packed []byte, raw *types.RawString) {
	if raw != nil {
		k.value = raw
		return
	}
	k.short = types.Unpack(k.engine.env, k.name, packed)
	k.value = &k.short
}

// editable gives the key's string for editing in place, which makes it raw. A missing key's is empty.
func (k *key) editable() (*types.RawString, error) {
	if raw, ok := k.value.(*types.RawString); ok {
		return raw, nil
	}
	text, err := k.text()
	if err != nil {
		return nil, err
	}
	raw := types.EditableString(k.engine.env, text)
	k.value = raw
	return raw, nil
}

// setValue takes over the value of another key. An embstr is packed again, with its new key.
func (k *key) setValue(value types.Value) {
	short, ok := value.(*types.ShortString)
	switch {
	case !ok:
		k.value = value
	case short.Encoding() == shape.Int:
		k.setPacked(append(k.packed[:0], short.Packed...), nil)
	default:
		k.setText(short.Text(nil))
	}
}
