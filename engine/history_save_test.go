package engine

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"redisim/engine/internal/job"
	"redisim/engine/internal/snapshot"
	"redisim/engine/version"
)

// sampleVersions between them have every form of value. Their files must never be written again:
// they stand for those that students have saved.
var sampleVersions = []version.Version{version.V30, version.V62, version.V88}

func sampleFile(t testing.TB, v version.Version) []byte {
	file, err := os.ReadFile(fmt.Sprintf("testdata/format1-%s.redisim", v))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestFilesOfFormat1StillLoad(t *testing.T) {
	for _, v := range sampleVersions {
		e := newTestEngine(version.V72)
		e.Advance(1000 * time.Hour)
		if err := e.Load(bytes.NewReader(sampleFile(t, v)), nil); err != nil || e.Version() != v {
			t.Fatal(v, e.Version(), err)
		}
		play(t, e.NewClient(), `
			MGET int 名字 raw => ["7" "李四" "ab"]
			OBJECT ENCODING raw => "raw"
			OBJECT IDLETIME hll => 10
			PTTL int => 90000
			HGETALL hash => ["f" "v"]
			HPTTL timed FIELDS 2 f g => [40000 -1]
			HPTTL table FIELDS 2 a e => [40000 -1]
			OBJECT ENCODING table => "hashtable"
			LRANGE short 0 -1 => ["a" "1"]
			LRANGE list 0 -1 => ["a" "b" "c" "d" "5"]
			SMEMBERS ints => ["1" "70000"]
			SORT set ALPHA => ["a" "b"]
			SORT bigset ALPHA => ["a" "b" "c" "d" "e"]
			GEOHASH geo p => ["wx4fbxxfke0"]
			ZRANGE zset 1 -1 WITHSCORES => ["b" "2.5" "c" "3"]
			OBJECT ENCODING zset => "skiplist"
			PFCOUNT hll => 3
			XRANGE stream - + => [["1-0" ["f" "v"]] ["3-0" ["g" "w"]]]
			XPENDING stream group - + 1 => [["1-0" "consumer" 10000 1]]
			CONFIG GET zset-max-ziplist-entries => ["zset-max-ziplist-entries" "2"]
			FCALL answer 0 => 42
			SELECT 15
			GET far => "away"
			:wait 41s
			SELECT 0
			HKEYS timed => ["g"]`)
	}
}

func TestABadFileIsRefusedWithItsReason(t *testing.T) {
	good := sampleFile(t, version.V62)
	e := newTestEngine(version.V72)
	refuse := func(file []byte, reasons ...string) {
		t.Helper()
		err := e.Load(bytes.NewReader(file), nil)
		if err == nil || !slices.ContainsFunc(reasons, func(reason string) bool { return strings.Contains(err.Error(), reason) }) {
			t.Fatalf("%.20q of %d bytes: got %v, want %q", file, len(file), err, reasons)
		}
	}
	play(t, e.NewClient(), "SET mine here")
	refuse(nil, "not a file that :save wrote")
	refuse([]byte("REDIS0009"), "not a file that :save wrote")
	refuse(bytes.Replace(good, []byte("save 1"), []byte("save 12"), 1), "a newer redisim wrote this file, in format 12")
	refuse(bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n")), "copied as text")
	for at := 1; at < len(good); at++ {
		refuse(good[:at], "cut short")
		flipped := slices.Clone(good)
		flipped[at] ^= 0x10
		refuse(flipped, "damaged", "not a file")
	}
	play(t, e.NewClient(), `GET mine => "here"`)
}

// sealed puts a sound frame around a body.
func sealed(body []byte) []byte {
	file := slices.Concat([]byte("redisim save 1\n"), body, []byte("\xffEND"))
	return binary.LittleEndian.AppendUint32(file, crc32.Checksum(file, crc32.MakeTable(crc32.Castagnoli)))
}

func sampleBody(t testing.TB, v version.Version) []byte {
	body, err := snapshot.Body(sampleFile(t, v))
	if err != nil {
		t.Fatal(err)
	}
	return body
}

func TestHugeLengthsTakeNoMemory(t *testing.T) {
	body, e := sampleBody(t, version.V88), newTestEngine(version.V88)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for at := range body {
		_ = e.Load(bytes.NewReader(sealed(slices.Concat(body[:at], binary.AppendUvarint(nil, 1<<30), body[at+1:]))), nil)
	}
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; taken >= 1<<30 {
		t.Errorf("%d loads took %d bytes", len(body), taken)
	}
}

func FuzzLoad(f *testing.F) {
	for _, v := range sampleVersions {
		f.Add(sampleBody(f, v))
	}
	f.Fuzz(loadAndUse)
}

func TestNoSingleWrongByteBreaksAStructure(t *testing.T) {
	body := sampleBody(t, version.V88)
	for at := range body {
		wrong := slices.Clone(body)
		wrong[at]++
		loadAndUse(t, wrong)
	}
}

const usesOfAKey = `APPEND k x,PFCOUNT k,HGETALL k,HSET k f w,HEXPIRE k 5 FIELDS 1 f,HDEL k f,HRANDFIELD k -3,` +
	`LRANGE k 0 -1,LINSERT k BEFORE c x,LPOP k,RPOP k,SADD k 2,SPOP k,SORT k ALPHA,ZADD k 2 x,ZRANK k b,ZPOPMAX k,` +
	`XINFO STREAM k FULL,XREVRANGE k + -,XADD k * f v,XREADGROUP GROUP group c STREAMS k >,XAUTOCLAIM k group d 0 0,` +
	`XDEL k 1-0,XTRIM k MAXLEN 1,MEMORY USAGE k,OBJECT IDLETIME k,COPY k twin REPLACE`

// loadAndUse checks that whatever is loaded can be used, and then saved and loaded again.
func loadAndUse(t *testing.T, body []byte) {
	e := newTestEngine(version.Default)
	c := e.NewClient()
	if e.Load(bytes.NewReader(sealed(body)), nil) != nil {
		return
	}
	keys := e.Keys(0, 0, 50)
	for use := range strings.SplitSeq(usesOfAKey, ",") {
		words := strings.Fields(use)
		at := slices.Index(words, "k")
		for _, key := range keys {
			words[at] = key.Key
			if reply := c.Do(words...); strings.HasPrefix(reply.Text, FaultPrefix) {
				t.Fatal(reply)
			}
		}
	}
	e.Advance(time.Minute)
	var file bytes.Buffer
	if err := errors.Join(e.Save(&file, nil), e.Load(&file, nil)); err != nil {
		t.Fatal(err)
	}
}

func TestSaveAndLoadCanBeStopped(t *testing.T) {
	for _, kind := range []string{"keys", "zset"} {
		e, stop := newTestEngine(version.Default), func(int, int) bool { return false }
		_ = e.NewClient().Fill("k", kind, job.ReportEvery, nil)
		var file bytes.Buffer
		if err := e.Save(new(bytes.Buffer), stop); !errors.Is(err, job.ErrStopped) || e.Save(&file, nil) != nil {
			t.Error(kind, err)
		}
		other := newTestEngine(version.Default)
		if err := other.Load(&file, stop); !errors.Is(err, job.ErrStopped) || other.TotalKeys() != 0 {
			t.Error(kind, err)
		}
	}
}

func TestEveryNotificationClassIsSaved(t *testing.T) {
	e, other := newTestEngine(version.V88), newTestEngine(version.V88)
	play(t, e.NewClient(), "CONFIG SET notify-keyspace-events AKn")
	var file bytes.Buffer
	if err := errors.Join(e.Save(&file, nil), other.Load(&file, nil)); err != nil || other.settings.notifications != e.settings.notifications {
		t.Error(err, other.settings.notifications.letters())
	}
}

func TestALoadServesWaitersAndKeepsThePassword(t *testing.T) {
	e := newTestEngine(version.V62)
	waiter := e.NewClient()
	play(t, waiter, "CONFIG SET requirepass secret\nBLPOP short 0")
	if err := e.Load(bytes.NewReader(sampleFile(t, version.V62)), nil); err != nil {
		t.Fatal(err)
	}
	expectPending(t, waiter, `["short" "a"]`)
	play(t, waiter, `CONFIG GET requirepass => ["requirepass" "secret"]`)
}

// BenchmarkLargeWork times each kind of long work at a million elements, and at a tenth of that.
func BenchmarkLargeWork(b *testing.B) {
	for _, kind := range FillKinds() {
		for _, size := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprint(kind, "/", size), func(b *testing.B) {
				spent := map[string]time.Duration{}
				for b.Loop() {
					doLargeWork(kind, size, func(name string, work func() error) {
						start := time.Now()
						if err := work(); err != nil {
							b.Fatal(err)
						}
						spent[name] += time.Since(start)
					})
				}
				for name, d := range spent {
					b.ReportMetric(d.Seconds()*1000/float64(b.N), name+"-ms")
				}
			})
		}
	}
}

func doLargeWork(kind string, size int, timed func(name string, work func() error)) {
	e, c := journalled()
	mark, key := e.Mark(), "k"
	if kind == "keys" {
		key = "k:1"
	}
	var file bytes.Buffer
	timed("fill", func() error { return c.Fill("k", kind, size, nil) })
	timed("versions", func() error { _, err := e.Variants(0, key, nil); return err })
	timed("redis", func() error { _, err := e.SetVersion(version.V88, nil); return err })
	timed("save", func() error { return e.Save(&file, nil) })
	timed("load", func() error { return e.Load(&file, nil) })
	timed("undo", func() error { e.Rollback(mark); return nil })
}
