package repl

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"redisim/engine/i18n"
	"redisim/engine/version"
)

func TestVersionsComparesAndRedisSwitches(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter(":fill l list 516", "ltrim l 0 1", "expire l 100", "config set maxmemory-samples 7", "xadd log * f v")
	c.expect(":versions l", "l  list, 2 elements", "Redis 3.0  linkedlist", "Redis 6.2  quicklist", "bytes", "Redis 7.2  listpack",
		"3.0 linkedlist, as it converted: it has 513 elements, 1 over list-max-ziplist-entries (512)", "!rebuilt")
	c.expect(":versions log", "Redis 3.0  -", "3.0 would refuse XADD, which needs Redis 5.0")
	c.enter("set s "+strings.Repeat("a", 44), "set s "+strings.Repeat("a", 40))
	c.expect(":versions s", "3.0 raw: the value is 40 bytes", "6.2-7.4 embstr")
	c.enter("del s")
	c.expect(":versions none", "db 0 has no key none")
	c.enter(":client B", "blpop other 0", ":client A")
	c.expect(":redis 3.0", "simulating Redis 3.0; 2 keys kept, 1 with another encoding", "!rebuilt")
	c.expect(":keys l", "linkedlist", "ttl 1m40s")
	c.expect("config get maxmemory-samples", "7")
	c.expect(":client", "B", "waiting for other")
	c.expect(":undo", "undone: :redis 3.0")
	c.expect(":keys l", "quicklist")
}

func TestVersionsSaysWhenPipedHistoryHasEnded(t *testing.T) {
	stdout, _ := piped(t, Options{}, "sadd s a\n:versions s\n"+strings.Repeat("ping\n", PipedHistory+1)+":versions s\n")
	before, after, _ := strings.Cut(stdout, "PONG")
	expectParts(t, "before", before, "hashtable", "!rebuilt")
	expectParts(t, "after", after, "hashtable", "rebuilt from its contents", "first 1000 commands")
}

func TestSaveAndLoad(t *testing.T) {
	t.Chdir(t.TempDir())
	c := newConsole(t, Options{Version: version.V72})
	c.enter("sadd s a", "expire s 100")
	c.expect(":save 作业", "saved 1 key to 作业")
	c.expect(":save 作业", "saved 1 key", "!Overwrite")
	if info, err := os.Stat("作业"); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Error(info, err)
	}
	c = newConsole(t, Options{})
	c.enter(":wait 1d", "mset a 1 b 2")
	c.expect(":load 作业", "loaded 1 key, on Redis 7.2", ":undo brings back the 2 keys")
	c.expect(":keys", "s", "listpack", "ttl 1m40s")
	c.expect(":versions s", "rebuilt from its contents")
	c.expect(":undo", "undone: :load 作业")
	c.expect(":versions a", "int", "!rebuilt")
	c.expect(":load none", "none: no such file or folder")
	c.expect(":load .", "a folder or a device")
	c.expect(":save .", "a folder or a device")
	c.expect(":save none/file", "no such file or folder")
	c.expect(":keys", "a", "b")
}

func TestSaveAsksBeforeOverwritingAnotherKindOfFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("essay", []byte("my essay"), 0o600); err != nil {
		t.Fatal(err)
	}
	newConsole(t, Options{Mode: Script}).expect(":save essay", "Not done")
	newConsole(t, Options{Lang: i18n.Chinese}).expect(":load essay", "essay：这不是 :save 写出的文件")
	c := newConsole(t, Options{})
	c.expect(":save essay", "Overwrite it?")
	c.expect("n", "cancelled")
	if text, _ := os.ReadFile("essay"); string(text) != "my essay" {
		t.Fatalf("the file holds %q", text)
	}
	c.enter(":save essay", "y")
	c.expect(":load essay", "loaded 0 keys")
}

func (c *console) expectQuit(want bool) {
	c.t.Helper()
	if c.Status().Quit != want {
		c.t.Fatalf("quit is not %v", want)
	}
}

func TestTwoPromptsKeepTheirKeysApart(t *testing.T) {
	t.Setenv("REDISIM_STATE_DIR", t.TempDir())
	keeps := Options{KeepsKeys: true}
	first, second, idle := newConsole(t, keeps), newConsole(t, keeps), newConsole(t, keeps)
	idle.expect(":load", "no keys are kept")
	first.enter("set first 1", "quit")
	second.enter("sadd second a", "set more 1")
	if err := second.KeepKeys(); err != nil {
		t.Fatal(err)
	}
	idle.enter("quit")

	next := newConsole(t, Options{KeepsKeys: true, Version: version.V88})
	next.OfferKeptKeys()
	expectParts(t, "the offer", next.printed(), "you left 2 keys", ":load")
	next.expect(":load", "loaded 2 keys", "simulating Redis 8.8", "the time before that is in "+keptFiles()[1])
	next.expect(":keys", "second", "listpack")
	if err := next.loadFile(keptFiles()[1]); err != nil {
		t.Fatal(err)
	}
	next.expect(":keys", "first")

	for range KeptFiles {
		newConsole(t, keeps).enter("set k v", "quit")
	}
	if files := keptFiles(); len(files) != KeptFiles {
		t.Error(files)
	}
}

func TestLeavingAsksAboutLargeData(t *testing.T) {
	t.Setenv("REDISIM_STATE_DIR", t.TempDir())
	c := newConsole(t, Options{KeepsKeys: true})
	c.enter("setbit big 600000000 1")
	c.expect("quit", "MB. Keep them")
	c.expect("ping", "cancelled")
	c.expectQuit(false)
	c.enter("quit", "n")
	c.expectQuit(true)
	if err := c.KeepKeys(); err != nil || len(keptFiles()) != 0 {
		t.Error(err, keptFiles())
	}
}

func TestLeavingWarnsOnceForEachChangeWhenKeysCannotBeKept(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("REDISIM_STATE_DIR", blocked)
	c := newConsole(t, Options{KeepsKeys: true})
	c.enter("set k v")
	c.expect("quit", "could not be kept", ":save FILE")
	c.expectQuit(false)
	c.enter("set more work")
	c.expect("quit", "could not be kept")
	c.expectQuit(false)
	c.enter("quit")
	c.expectQuit(true)
}
