package engine

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"

	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
)

var (
	errZeroID           = errors.New("ERR The ID specified in XADD must be greater than 0-0")
	errTwoStrategies    = errors.New("ERR syntax error, MAXLEN and MINID options at the same time are not compatible")
	errTrimLenBelow0    = errors.New("ERR The MAXLEN argument must be >= 0.")
	errTrimLimitBelow0  = errors.New("ERR The LIMIT argument must be >= 0.")
	errLimitNoStrategy  = errors.New("ERR syntax error, LIMIT cannot be used without specifying a trimming strategy")
	errNoStrategy       = errors.New("ERR syntax error, XTRIM must be called with a trimming strategy")
	errLimitNotAbout    = errors.New("ERR syntax error, LIMIT cannot be used without the special ~ option")
	errProducerTwice    = errors.New("ERR syntax error, IDMP/IDMPAUTO specified multiple times")
	errAutoNoProducer   = errors.New("ERR syntax error, IDMPAUTO requires a non-empty producer ID")
	errNoProducer       = errors.New("ERR syntax error, IDMP requires a non-empty producer ID")
	errNoTag            = errors.New("ERR syntax error, IDMP requires a non-empty idempotent ID")
	errProducerNeedsAny = errors.New("ERR syntax error, IDMP/IDMPAUTO can be used only with auto-generated IDs")
)

func xadd(c *Client, args [][]byte) error {
	var a appending
	if err := a.parse(c, args[2:]); err != nil {
		return err
	}
	s, k, err := write[types.Stream](c, args[1])
	if err != nil || a.onlyIfExists && !k.exists() {
		c.Out.Null()
		return err
	}
	id, repeated := s.Recognise(a.producer, a.tag, c.engine.now)
	if repeated {
		k.changedQuietly(0)
	} else if id, err = a.add(s, k); err != nil {
		return err
	}
	c.writeID(id)
	return nil
}

func (a *appending) add(s *types.Stream, k *key) (stream.ID, error) {
	id, err := s.Add(a.id, a.pairs, k.engine.now)
	if err != nil {
		return id, err
	}
	if a.producer != nil {
		s.Remember(a.producer, a.tag, id)
	}
	trimmed := a.trims && s.Trim(a.Trim, a.references) > 0
	if k.changed(1); trimmed {
		k.notify("xtrim")
	}
	return id, nil
}

func xtrim(c *Client, args [][]byte) error {
	var t trimming
	if err := t.parse(args[2:]); err != nil {
		return err
	}
	s, k, err := write[types.Stream](c, args[1])
	if err != nil {
		return err
	}
	removed := s.Trim(t.Trim, t.references)
	k.shrank(removed)
	c.Out.Int(removed)
	return nil
}

// trimming holds the options that XADD and XTRIM share.
type trimming struct {
	stream.Trim
	references                     types.References
	trims, hasLimit, hasReferences bool
}

func (t *trimming) parse(w words) error {
	for len(w) > 0 {
		if taken, err := t.take(&w); err != nil || !taken {
			return cmp.Or(err, errSyntax)
		}
	}
	if !t.trims && t.Limit == 0 {
		return errNoStrategy
	}
	return t.finish()
}

// take consumes one option, if one is next.
func (t *trimming) take(w *words) (taken bool, err error) {
	switch {
	case w.takeBefore("maxlen", 1):
		err = t.takeThreshold(w, false)
	case w.takeBefore("minid", 1):
		err = t.takeThreshold(w, true)
	case w.takeBefore("limit", 1):
		if t.Limit, err = parseInt(w.next()); t.Limit < 0 {
			err = errTrimLimitBelow0
		}
		t.hasLimit = true
	case !t.hasReferences && w.takeReferences(&t.references):
		t.hasReferences = true
	default:
		return false, nil
	}
	return true, err
}

func (t *trimming) takeThreshold(w *words, byID bool) (err error) {
	if t.trims {
		return errTwoStrategies
	}
	t.trims, t.ByID = true, byID
	if t.WholeNodes = w.takeBefore("~", 1); !t.WholeNodes {
		w.takeBefore("=", 1)
	}
	if byID {
		t.Below, err = parseID(w.next())
	} else if t.MaxLen, err = parseInt(w.next()); t.MaxLen < 0 {
		err = errTrimLenBelow0
	}
	return err
}

func (t *trimming) finish() error {
	switch {
	case t.Limit > 0 && !t.trims:
		return errLimitNoStrategy
	case t.hasLimit && !t.WholeNodes:
		return errLimitNotAbout
	case !t.hasLimit && t.WholeNodes:
		t.Limit = types.DefaultTrimLimit
	}
	return nil
}

// appending holds XADD's arguments.
type appending struct {
	trimming
	onlyIfExists  bool
	producer, tag []byte
	id            types.NewID
	pairs         [][]byte
}

func (a *appending) parse(c *Client, w words) (err error) {
	if err = a.takeOptions(&w); err == nil && len(w) > 0 {
		if a.id, err = parseNewID(w.next()); err == nil && a.producer != nil && !a.id.AutoMillis {
			err = errProducerNeedsAny
		}
	}
	switch err = cmp.Or(err, a.finish()); {
	case err != nil:
		return err
	case len(w) == 0 || len(w)%2 == 1:
		return c.wrongArity()
	case a.id == types.NewID{}:
		return errZeroID
	case a.producer != nil && a.tag == nil:
		a.tag = contentTag(w)
	}
	a.pairs = w
	return nil
}

func (a *appending) takeOptions(w *words) (err error) {
	for taken := true; taken && err == nil && len(*w) > 0 && string((*w)[0]) != "*"; {
		switch {
		case w.take("nomkstream"):
			a.onlyIfExists = true
		case w.takeBefore("idmpauto", 1):
			err = a.setProducer(w.next(), errAutoNoProducer)
		case w.takeBefore("idmp", 2):
			if err, a.tag = a.setProducer(w.next(), errNoProducer), w.next(); err == nil && len(a.tag) == 0 {
				err = errNoTag
			}
		default:
			taken, err = a.take(w)
		}
	}
	return err
}

func (a *appending) setProducer(name []byte, ifEmpty error) error {
	switch {
	case a.producer != nil:
		return errProducerTwice
	case len(name) == 0:
		return ifEmpty
	}
	a.producer = name
	return nil
}

// contentTag is IDMPAUTO's name for a message: its fields and values, whatever their order.
func contentTag(pairs [][]byte) (tag []byte) {
	for _, pair := range slices.SortedFunc(slices.Chunk(pairs, 2), func(a, b [][]byte) int {
		return slices.CompareFunc(a, b, bytes.Compare)
	}) {
		for _, text := range pair {
			tag = append(binary.AppendUvarint(tag, uint64(len(text))), text...)
		}
	}
	return tag
}
