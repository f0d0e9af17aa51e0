package types

import (
	"slices"

	"redisim/engine/internal/stream"
	"redisim/engine/view"
)

// Edits are the places in one value that a command wrote. They are kept only while Env.Observed.
type Edits struct {
	value Value
	// members are fields, members or groups. Past view.MaxMarks, none is marked.
	members []string
	pending []stream.ID
	// run counts elements of a list, bytes of a string, or new entries of a stream.
	run view.Window
	// registers has a bit for each value that a HyperLogLog's register took.
	registers uint64
}

// EditsOf gives what the present command has written in a value.
func (env *Env) EditsOf(value Value) Edits {
	if env.edits.value != value || len(env.edits.members) > view.MaxMarks {
		return Edits{}
	}
	edits := env.edits
	edits.value = nil
	return edits
}

func (env *Env) editsIn(value Value) *Edits {
	if env.edits.value != value {
		env.edits = Edits{value: value}
	}
	return &env.edits
}

// wrote notes a member. It is small enough to inline, so that an unobserved engine pays one test.
func (env *Env) wrote(value Value, member []byte) {
	if env.Observed {
		env.editsIn(value).add(member)
	}
}

func (e *Edits) add(member []byte) {
	const longest = 1024
	if len(e.members) <= view.MaxMarks && len(member) <= longest && !e.has(member) {
		e.members = append(e.members, string(member))
	}
}

func (env *Env) wroteRun(value Value, first, count int) {
	if env.Observed {
		env.editsIn(value).run = view.Window{First: first, Count: count}
	}
}

// wroteGroup notes a consumer group, and any of its pending entries.
func (env *Env) wroteGroup(s *Stream, g *stream.Group, pending ...stream.ID) {
	if !env.Observed {
		return
	}
	edits := env.editsIn(s)
	if edits.add([]byte(g.Name)); len(edits.pending) < view.MaxMarks {
		edits.pending = append(edits.pending, pending...)
	}
}

func (e *Edits) has(member []byte) bool {
	return slices.ContainsFunc(e.members, func(written string) bool { return written == string(member) })
}

func (e *Edits) covers(index int) bool {
	return e.run.First <= index && index < e.run.First+e.run.Count
}

// latest gives the member that was written last.
func (e *Edits) latest() (member []byte, ok bool) {
	if len(e.members) == 0 {
		return nil, false
	}
	return []byte(e.members[len(e.members)-1]), true
}
