package types

import (
	"errors"
	"math"

	"redisim/engine/internal/jemalloc"
	"redisim/engine/internal/stream"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// Stream is a log of entries, with the groups that consume it. Unlike the other collections it
// may be empty. Read its parts directly, and change them through its methods.
type Stream struct {
	attached
	Log       stream.Log
	Groups    stream.Groups
	Producers stream.Producers
}

// Attach implements Value. A stream keeps the IDMP settings that it was born under.
func (s *Stream) Attach(env *Env) {
	s.env = env
	s.Producers.Seconds, s.Producers.PerProducer = env.Limits[shape.StreamRepeatSeconds], env.Limits[shape.StreamRepeatMessages]
}

// Type implements Value.
func (s *Stream) Type() shape.Type { return shape.Stream }

// Encoding implements Value.
func (s *Stream) Encoding() shape.Encoding { return shape.StreamTree }

// Len implements Value.
func (s *Stream) Len() int { return s.Log.Len() }

// Memory implements Value.
func (s *Stream) Memory() int {
	v, groups, totals := s.env.Version, s.Groups.Len(), s.Groups.Totals()
	blocks, nodes := s.Log.TreeSize()
	size := objectBytes + version.StreamBytes.In(v) + s.Producers.Bytes() + totals.NameBytes + s.blockMemory(blocks)
	size += min(groups, 1) * version.FirstGroupBytes.In(v)
	size += groups*version.GroupBytes.In(v) + totals.Consumers*version.ConsumerBytes.In(v) + totals.Pending*version.PendingBytes.In(v)
	return size + (blocks+totals.Keys)*version.TreeKeyBytes.In(v) + (nodes+groups+totals.Consumers+totals.Nodes)*version.TreeNodeBytes.In(v)
}

// blockMemory takes the listpacks before the last to be of one size.
func (s *Stream) blockMemory(blocks int) int {
	if blocks == 0 || !s.env.Version.Has(version.RoundedBlocks) {
		return s.Log.Bytes()
	}
	tail := s.Log.Tail()
	last := tail.Block().Size()
	return jemalloc.Round(max(last, tail.Reserved())) + (blocks-1)*jemalloc.Round((s.Log.Bytes()-last)/max(blocks-1, 1))
}

// Gauges implements Value. A stream has one encoding, so they measure its last node.
func (s *Stream) Gauges() []shape.Gauge {
	tail := s.Log.Tail()
	if tail == nil {
		return nil
	}
	var gauges []shape.Gauge
	for _, g := range []shape.Gauge{
		s.env.gauge(shape.Elements, shape.StreamNodeEntries, tail.Len()),
		s.env.gauge(shape.BlockBytes, shape.StreamNodeBytes, tail.Block().Size()),
	} {
		if g.Max > 0 {
			gauges = append(gauges, g)
		}
	}
	return gauges
}

// Blocks gives the listpack of each node, in order.
func (s *Stream) Blocks() (blocks [][]byte) {
	for n := range s.Log.Nodes(stream.ID{}) {
		blocks = append(blocks, n.Block().Bytes())
	}
	return blocks
}

// Clone implements Value.
func (s *Stream) Clone() Value { return s.copyWith(s.env, s.Log.Clone()) }

func (s *Stream) copyWith(env *Env, log stream.Log) *Stream {
	twin := &Stream{attached: attached{env}, Log: log, Producers: s.Producers.Clone()}
	s.Groups.CopyTo(&twin.Groups)
	return twin
}

// NewID is what XADD was told of an entry's ID; it makes up the rest.
type NewID struct {
	stream.ID
	AutoMillis, AutoSeq bool
}

var (
	errStreamExhausted = errors.New("ERR The stream has exhausted the last possible ID, unable to add more items")
	errIDTooSmall      = errors.New("ERR The ID specified in XADD is equal or smaller than the target stream top item")
)

// Add appends an entry of field names and values, and gives its ID.
func (s *Stream) Add(wanted NewID, pairs [][]byte, now int64) (stream.ID, error) {
	id, last := wanted.ID, s.Log.History().Last
	if wanted.AutoMillis {
		id.Millis = max(uint64(now), last.Millis)
	}
	if wanted.AutoSeq && id.Millis == last.Millis && (wanted.AutoMillis || last.Seq < math.MaxUint64) {
		id = last.Next()
	}
	switch {
	case last == stream.MaxID:
		return id, errStreamExhausted
	case !last.Before(id):
		return id, errIDTooSmall
	}
	s.env.wroteRun(s, 0, 1)
	s.Log.Append(s.env.Trail, id, pairs, stream.NodeLimits{
		Bytes: s.env.Limits[shape.StreamNodeBytes], Entries: s.env.Limits[shape.StreamNodeEntries], Format: s.env.listpackFormat(),
	})
	return id, nil
}

// Recognise finds the entry that a producer's message got when it was first sent.
func (s *Stream) Recognise(producer, tag []byte, now int64) (stream.ID, bool) {
	return s.Producers.Recognise(s.env.Trail, producer, tag, now)
}

// Remember records a producer's new message.
func (s *Stream) Remember(producer, tag []byte, id stream.ID) {
	s.Producers.Record(s.env.Trail, stream.Message{Producer: string(producer), Tag: string(tag), ID: id})
}

var (
	errBelowMaxDeleted = errors.New("ERR The ID specified in XSETID is smaller than current max_deleted_entry_id")
	errBelowTopItem    = errors.New("ERR The ID specified in XSETID is smaller than the target stream top item")
	errTooFewAdded     = errors.New("ERR The entries_added specified in XSETID is smaller than the target stream length")
)

// SetHistory is XSETID. An Added that is Unknown, and a zero MaxDeleted, stay as they are.
func (s *Stream) SetHistory(history stream.History) error {
	old := s.Log.History()
	top, _ := s.Log.Edge(true)
	switch {
	case history.Last.Before(old.MaxDeleted) && s.ShowsLag():
		return errBelowMaxDeleted
	case s.Len() > 0 && history.Last.Before(top.ID):
		return errBelowTopItem
	case history.Added == stream.Unknown:
		history.Added = old.Added
	case history.Added < int64(s.Len()):
		return errTooFewAdded
	}
	if history.MaxDeleted == (stream.ID{}) {
		history.MaxDeleted = old.MaxDeleted
	}
	s.Log.SetHistory(s.env.Trail, history)
	return nil
}

// References says what a deletion does about the groups that still want an entry.
type References uint8

// The choices KEEPREF, DELREF and ACKED.
const (
	// KeepReferences leaves the entry's ID pending.
	KeepReferences References = iota
	// DropReferences acknowledges the entry in every group.
	DropReferences
	// SpareReferenced keeps an entry until every group has read and acknowledged it.
	SpareReferenced
)

// release applies references to an entry, and reports whether it may go.
func (s *Stream) release(id stream.ID, references References) bool {
	if references == KeepReferences {
		return true
	}
	for g := range s.Groups.All() {
		if references == DropReferences {
			s.Acknowledge(g, id)
		} else if g.Delivered.Before(id) || g.Pending.Get(id) != nil {
			return false
		}
	}
	return true
}

// Deletion is what became of an entry, as XDELEX numbers it.
type Deletion int

// The outcomes.
const (
	NoSuchEntry     Deletion = -1
	EntryDeleted    Deletion = 1
	StillReferenced Deletion = 2
)

// Delete removes an entry.
func (s *Stream) Delete(id stream.ID, references References) Deletion {
	switch {
	case !s.release(id, references):
		return StillReferenced
	case s.Log.Delete(s.env.Trail, id):
		return EntryDeleted
	default:
		return NoSuchEntry
	}
}

// DefaultTrimLimit stands for the limit of a trim by whole nodes that names none: a hundred nodes.
const DefaultTrimLimit = -1

// Trim removes old entries and gives their number.
func (s *Stream) Trim(trim stream.Trim, references References) int {
	if trim.Limit == DefaultTrimLimit {
		const nodes, usual, most = 100, 10_000, 1_000_000
		if trim.Limit = nodes * int64(s.env.Limits[shape.StreamNodeEntries]); trim.Limit <= 0 {
			trim.Limit = usual
		}
		trim.Limit = min(trim.Limit, most)
	}
	if references != KeepReferences {
		trim.Release = func(id stream.ID) bool { return s.release(id, references) }
	}
	return s.Log.Trim(s.env.Trail, &trim)
}
