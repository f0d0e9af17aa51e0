package engine

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"redisim/engine/internal/job"
	"redisim/engine/version"
)

func journalled() (*Engine, *Client) {
	e := newTestEngine(version.V62)
	e.KeepJournal(true)
	return e, e.NewClient()
}

// expectVariants compares the encodings from 3.0 to 8.8; a star marks one that was rebuilt.
func expectVariants(t *testing.T, e *Engine, key, want string) {
	t.Helper()
	variants, err := e.Variants(0, key, nil)
	var got []string
	for _, v := range variants {
		got = append(got, v.Encoding.String()+strings.Repeat("*", oneIf(v.Rebuilt)))
	}
	if err != nil || strings.Join(got, ",") != want {
		t.Errorf("got %s (%v)\nwant %s", strings.Join(got, ","), err, want)
	}
}

func TestVariantsFollowAKeysHistory(t *testing.T) {
	long := strings.Repeat("x", 65)
	const (
		tables      = "hashtable,hashtable,hashtable,hashtable,hashtable,hashtable"
		blocks      = "ziplist,ziplist,listpack,listpack,listpack,listpack"
		smallSets   = "hashtable,hashtable,hashtable,listpack,listpack,listpack"
		grownAndCut = "HSET a f v g LONG\nHDEL a g\n"
	)
	for name, test := range map[string]struct{ script, want string }{
		"string":         {"SET k " + long[:40], "raw,embstr,embstr,embstr,embstr,embstr"},
		"renamed":        {grownAndCut + "RENAME a k", tables},
		"copied":         {grownAndCut + "COPY a k\nDEL a\nHSET a f v", tables},
		"swapped in":     {"SELECT 1\n" + grownAndCut + "RENAME a k\nSWAPDB 0 1", tables},
		"born again":     {"HSET k f LONG\nPEXPIRE k 5\n:wait 1s\nHSET k f v", blocks},
		"flushed":        {"HSET k f LONG\nFLUSHALL\nHSET k f v", blocks},
		"stored":         {"SADD a 1 x\nSADD b 2\nSUNIONSTORE k a b\nSREM k x", smallSets},
		"moved element":  {"RPUSH a LONG\nLMOVE a k LEFT LEFT\nLSET k 0 x", "linkedlist,quicklist,quicklist,listpack,listpack,listpack"},
		"lowered limit":  {"CONFIG SET hash-max-ziplist-value 1\nHSET k f vv\nCONFIG SET hash-max-ziplist-value 64", tables},
		"transaction":    {"MULTI\nHSET k f v g LONG\nHDEL k g\nEXEC", tables},
		"popped":         {"SADD k a 1 2\nSREM k a\nSADD k 3 4 5 6\nSPOP k 5", "intset,intset,intset,listpack,listpack,listpack"},
		"sorted":         {"ZADD k 1 1\nSORT_RO k", "skiplist,skiplist,skiplist,skiplist,skiplist,skiplist"},
		"expired field":  {"HSET k f v g w\nHPEXPIRE k 5 FIELDS 1 g\n:wait 1s", ",,,,listpackex,listpackex"},
		"stream":         {"XADD k * f v", ",stream,stream,stream,stream,stream"},
		"float as text":  {"INCRBYFLOAT k 1", "embstr,embstr,embstr,embstr,embstr,embstr"},
		"failed command": {"HSET k f v\nHINCRBY k f 1 => (error) ERR hash value is not an integer", blocks},
	} {
		t.Run(name, func(t *testing.T) {
			e, c := journalled()
			play(t, c, strings.ReplaceAll(test.script, "LONG", long))
			expectVariants(t, e, "k", test.want)
		})
	}
}

func TestAKeyOlderThanTheJournalIsRebuilt(t *testing.T) {
	e, c := journalled()
	play(t, c, "SADD k a 1\nSREM k a")
	mark := e.Mark()
	for range 3 {
		c.Do("SET", "big", strings.Repeat("x", JournalBytes/2))
	}
	play(t, c, "SADD k 2")
	expectVariants(t, e, "k", "intset*,hashtable*,intset*,intset*,intset*,intset*")
	if e.journal.kept.bytes > JournalBytes {
		t.Errorf("the journal holds %d bytes", e.journal.kept.bytes)
	}
	e.Rollback(mark)
	expectVariants(t, e, "k", "hashtable,hashtable,hashtable,listpack,listpack,listpack")
}

func TestAFillIsOneRecord(t *testing.T) {
	e, c := journalled()
	if err := errors.Join(c.Fill("l", "list", 516, nil), c.Fill("k", "keys", 2000, nil)); err != nil || len(e.journal.all()) != 2 {
		t.Fatal(err, len(e.journal.all()))
	}
	play(t, c, "LTRIM l 0 1\nAPPEND k:7 x")
	expectVariants(t, e, "l", "linkedlist,quicklist,quicklist,listpack,listpack,listpack")
	expectVariants(t, e, "k:7", "raw,raw,raw,raw,raw,raw")
	if outcome, err := e.SetVersion(version.V30, nil); err != nil || outcome != (Switch{Keys: 2001, Reencoded: 1}) {
		t.Error(outcome, err)
	}
}

func TestAStoppedSwitchChangesNothing(t *testing.T) {
	e, c := journalled()
	_ = c.Fill("k", "set", 2*job.ReportEvery, nil)
	if _, err := e.SetVersion(version.V88, func(int, int) bool { return false }); !errors.Is(err, job.ErrStopped) || e.Version() != version.Default {
		t.Error(err, e.Version())
	}
	play(t, c, fmt.Sprint("SCARD k => ", 2*job.ReportEvery))
}

func TestAKeysStoryFollowsFillsAndSwitches(t *testing.T) {
	e, c := journalled()
	e.Observe(true)
	story := func() (encodings []string) {
		for _, step := range e.Story(0, "k").Steps {
			encodings = append(encodings, step.To.String())
		}
		return encodings
	}
	play(t, c, "HSET k f v")
	mark := e.Mark()
	_ = c.Fill("k", "hash", 2000, nil)
	_, _ = e.SetVersion(version.V72, nil)
	switched := story()
	e.Rollback(mark)
	if got := fmt.Sprint(switched, story()); got != "[listpack hashtable] [ziplist]" {
		t.Error(got)
	}
}
