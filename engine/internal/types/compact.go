package types

import (
	"iter"

	"redisim/engine/internal/block"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// firstRoom lets a new block take its first few short entries without growing.
const firstRoom = 20

// blockFormat gives the layout of the chosen version's compact blocks.
func (env *Env) blockFormat() block.Format {
	if env.blockEncoding() == shape.Ziplist {
		return block.Ziplist
	}
	return env.listpackFormat()
}

func (env *Env) listpackFormat() block.Format {
	if env.Version.Has(version.TightListpacks) {
		return block.TightListpack
	}
	return block.Listpack
}

// newBlock makes an empty compact block of the chosen version.
func (env *Env) newBlock() block.Block { return block.NewSized(env.blockFormat(), firstRoom) }

// blockFor is newBlock with room for the entries that are about to go in, so that it leaves no garbage.
func (env *Env) blockFor(entries [][]byte) block.Block {
	const usualOverhead = 2
	room := 0
	for _, entry := range entries {
		room += len(entry) + usualOverhead
	}
	return block.NewSized(env.blockFormat(), max(room, firstRoom))
}

// textLen gives the length of an entry as text, which is what the limits count.
func textLen(entry block.Entry) int {
	var room block.Digits
	return len(entry.Bytes(&room))
}

// longestOf gives the greatest textLen among the first GaugeSample entries.
func longestOf(entries iter.Seq[block.Entry]) (longest int) {
	seen := 0
	for entry := range entries {
		longest = max(longest, textLen(entry))
		if seen++; seen == GaugeSample {
			break
		}
	}
	return longest
}

// untrailed runs build with no trail. It may change only structures that a rollback drops whole.
func (env *Env) untrailed(build func()) {
	trail := env.Trail
	env.Trail = nil
	defer func() { env.Trail = trail }()
	build()
}
