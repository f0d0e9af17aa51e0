package engine

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"redisim/engine/version"
)

func TestBitRanges(t *testing.T) {
	playOn(t, version.V88, `
		SET b "\xff\xf0\x00"
		BITCOUNT b => 12
		BITCOUNT b -2 -2 => 4
		BITCOUNT b 5 9 BIT => 5
		BITCOUNT b -200 -100 => 8
		BITCOUNT b -100 -200 => 0
		BITCOUNT b 9223372036854775807 -1 => 0
		BITPOS b 0 => 12
		BITPOS b 1 2 => -1
		BITPOS b 1 7 15 BIT => 7
		SET full "\xff"
		BITPOS full 0 => 8
		BITPOS full 0 0 -1 => -1
		BITPOS none 0 => 0
		BITCOUNT none 0 => (error) ERR syntax error
	`)
	playOn(t, version.V72, "BITCOUNT none 0 => 0")
}

func TestBitopStoresARawString(t *testing.T) {
	playOn(t, version.V88, `
		MSET a 12 b 345
		BITOP XOR c a b => 3
		GET c => "\x02\x065"
		OBJECT ENCODING c => "raw"
		BITOP DIFF c a => (error) ERR BITOP DIFF must be called with at least two source keys.
		BITOP NOT c none => 0
		EXISTS c => 0
	`)
}

func TestBitfieldOverflow(t *testing.T) {
	playOn(t, version.V88, `
		BITFIELD f SET u8 #1 250 INCRBY u8 8 10 OVERFLOW SAT INCRBY u8 8 -10 OVERFLOW FAIL INCRBY u8 8 -1 => [0 4 0 (nil)]
		BITFIELD f OVERFLOW SAT SET i8 0 -300 SET i8 0 -9223372036854775808 SET u8 0 -1 GET u8 0 => [0 -128 127 255]
		BITFIELD g OVERFLOW FAIL SET u2 100 7 => [(nil)]
		STRLEN g => 13
		BITFIELD none GET i64 4294967295 => [0]
		BITFIELD none SET u8 0 1 GET u64 0 => (error) `+errFieldType.Error()+`
		BITFIELD_RO none SET u8 0 1 => (error) ERR BITFIELD_RO only supports the GET subcommand
		EXISTS none => 0
	`)
}

func TestHugeOffsetsStopAtTheDataLimit(t *testing.T) {
	c := newTestEngine(version.Default).NewClient()
	play(t, c, "SETBIT a 4294967296 1 => (error) "+errBitOffset.Error())
	for _, name := range []string{"a", "b"} {
		play(t, c, "SETBIT "+name+" 4294967295 1 => 0\nBITFIELD f"+name+" SET u8 #536870911 1 => [0]")
	}
	play(t, c, "SETBIT c 4294967295 1 => (error) "+errOutOfMemory.Error()+"\nGETBIT a 4294967295 => 1\nDEL a b\nSETBIT c 1 1 => 0")
}

func TestPaddingAfterARollbackIsZeros(t *testing.T) {
	c := newTestEngine(version.Default).NewClient()
	play(t, c, "SETBIT b 63 1\nSETBIT b 71 1")
	mark := c.engine.Mark()
	play(t, c, "APPEND b xy\nSETBIT b 0 1")
	c.engine.Rollback(mark)
	play(t, c, "SETBIT b 87 1\nBITCOUNT b => 3")
}

func BenchmarkBitmap(b *testing.B) {
	benchmarkOnFilled(b, func(r *rand.Rand, _ int) string { return fmt.Sprintf("SETBIT b %d 1", r.IntN(1e6)) },
		"GETBIT b 77", "BITCOUNT b", "BITFIELD b INCRBY u8 #5 1 GET i16 99", "BITOP AND c b b")
}

func TestBitOpOverwritesItsDestination(t *testing.T) {
	playOn(t, version.V88, `
		MSET a abcd b ABC
		BITOP OR out a b => 4
		BITOP AND out b a => 4
		GET out => "ABC\x00"
		BITOP XOR out out a => 4
		GET out => "   d"
		BITOP OR out b => 3
		SETBIT out 39 1
		GET out => "ABC\x00\x01"`)
}
