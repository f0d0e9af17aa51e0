package engine

import "time"

// The limits that keep a careless command from freezing or exhausting a student's machine.
const (
	// DataLimit bounds the modelled bytes of all data while maxmemory is 0.
	DataLimit = 2 << 30
	// MaxChurn bounds the bytes that one transaction makes and removes again. Past it, all marks are void.
	MaxChurn = 256 << 20
	// MaxString bounds the bytes of a string, however high proto-max-bulk-len is set.
	MaxString = 1 << 30
	// MaxInput bounds what a client has sent and that has not run, however high client-query-buffer-limit is set.
	MaxInput = 1 << 30
	// MaxDraws bounds a negative count of SRANDMEMBER, HRANDFIELD and ZRANDMEMBER.
	MaxDraws = 10_000_000
	// MaxReplyExcess bounds the bytes by which a reply, or a client's unread messages, may be longer
	// than all data together. Only what repeats data, as "MGET k k k" does, comes near that.
	MaxReplyExcess = 256 << 20
	// MaxCombined bounds the elements that one union, intersection or difference has to look at.
	// Among many keys, a long member counts once for each KB.
	MaxCombined = 50_000_000
	// MaxBitopBytes bounds the length of BITOP's result times the number of its sources.
	MaxBitopBytes = 8 << 30
	// MaxSortGets bounds the elements of one SORT times its GET patterns.
	MaxSortGets = 10_000_000
	// MaxLCSCells bounds the product of the two lengths in LCS, however high proto-max-bulk-len is set.
	MaxLCSCells = 1 << 28
	// MaxScriptTime ends a Lua script. The limits of its memory and depth are in the script packages.
	MaxScriptTime = 5 * time.Second
	// MaxLoadedScripts bounds the scripts that SCRIPT LOAD has cached.
	MaxLoadedScripts = 200_000
	// MaxFunctions bounds the functions of all libraries.
	MaxFunctions = 200_000
	// MaxFill bounds the size that Fill makes.
	MaxFill = 10_000_000
	// JournalBytes bounds the journal, which then holds about 100,000 short commands.
	JournalBytes = 32 << 20
	// MaxSaved bounds the file that Load reads.
	MaxSaved = 2 * DataLimit
)

// replyRoom gives the most bytes that one reply may take.
func (e *Engine) replyRoom() int { return e.replyExcess + e.memory }

func (e *Engine) replyTooLong() error {
	return overLimit("the bytes by which a reply exceeds all data", e.replyExcess)
}
