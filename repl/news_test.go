package repl

import (
	"strings"
	"testing"
	"time"

	"redisim/engine/i18n"
	"redisim/engine/version"
)

func TestEveryKindOfEventIsTold(t *testing.T) {
	long := strings.Repeat("李", 22)
	for _, row := range []struct {
		version version.Version
		lines   string
		want    []string
	}{
		{version.V62, "hset h f v", []string{"+ h  hash, ziplist"}},
		{version.V62, "hset h f v|hset h bio " + long, []string{
			"⇒ h  ziplist → hashtable: the value is 66 bytes, 2 over hash-max-ziplist-value (64)", "memory ", "one-way",
		}},
		{version.V70, "hset h " + long + " v", []string{"+ h  hash, hashtable: the field's name is 66 bytes, 2 over hash-max-listpack-value (64)"}},
		{version.V62, ":fill z zset 129", []string{"ziplist → skiplist: it has 129 members, 1 over zset-max-ziplist-entries (128)"}},
		{version.V62, "zadd z 1 a|sort z alpha", []string{"ziplist → skiplist: SORT"}},
		{version.V72, "sadd s 1|sadd s a", []string{"intset → listpack: an intset holds only"}},
		{version.V72, "sadd s a|sadd s" + strings.Repeat(" a", 129), []string{"names 129 members at once, 1 over set-max-listpack-entries (128)"}},
		{version.V72, "sadd s a|sadd s " + long, []string{"a member is 66 bytes"}},
		{version.V30, "rpush l a|rpush l " + long, []string{"ziplist → linkedlist: an element is 66 bytes", "one-way"}},
		{version.V72, ":fill l list 2000", []string{"listpack → quicklist", "what list-max-listpack-size allows (8192 bytes)", "goes back"}},
		{version.V72, ":fill l list 2000|ltrim l 0 1", []string{"quicklist → listpack", "within half of"}},
		{version.V62, "set k 1|set k " + long, []string{"int → raw: the value is 66 bytes, 22 over embstr's limit (44)", "next SET"}},
		{version.V88, "set k 1|set k " + long, []string{"the key with its value is 67 bytes, 26 over embstr's limit (41)"}},
		{version.V62, "set k 1|set k a", []string{"int → embstr: the value is 1 byte, within embstr's limit (44)"}},
		{version.V62, "set k a|set k 1", []string{"embstr → int: the value spells"}},
		{version.V62, "set k 1|incrbyfloat k 1", []string{"int → embstr: INCRBYFLOAT"}},
		{version.V62, ":fill v hyperloglog 3000", []string{"sparse → dense", "hll-sparse-max-bytes (3000)", "one-way"}},
		{version.V62, "sadd k 1|set k v", []string{"⇒ k  set → string, embstr", "overwritten"}},
		{version.V62, "set k v ex 9|set k w", []string{"- k  lost its TTL"}},
		{version.V62, "rpush l a|lpop l", []string{"- l  removed with its last element"}},
		{version.V62, "set k v|del k", []string{"- k  deleted"}},
		{version.V62, "set k v|move k 3", []string{"+ k (db 3)  string"}},
		{version.V62, "mset a 1 b 2|flushall", []string{"- db 0  2 keys deleted"}},
		{version.V62, "set a 1 ex 9|set b 1 ex 5|:wait 9", []string{"- b  expired", "- a  expired"}},
		{version.V62, ":fill k keys 100", []string{"+ k:12 ", "and 88 more created"}},
		{version.V62, `set "\x1b` + strings.Repeat("k", 99) + `" 1`, []string{`+ "\x1bkkk`, `k…"  string`}},
	} {
		lines := strings.Split(row.lines, "|")
		expectParts(t, row.lines, newConsole(t, Options{Version: row.version}).enter(lines...), row.want...)
		for _, options := range []Options{{Lang: i18n.English}, {Lang: i18n.Chinese}} {
			options.Version, options.ASCII = row.version, true
			expectParts(t, row.lines, newConsole(t, options).enter(lines...), "!%!", "!→", "!⇒", "!…")
		}
	}
}

func TestExpiryIsToldAsTimePasses(t *testing.T) {
	c := newConsole(t, Options{Lang: i18n.Chinese})
	c.enter("set 验证码 1 ex 42")
	c.expect(":keys", "验证码  string  int  1 字节  ttl 42s")
	if left, ok := c.NextTick(); left != 42*time.Second || !ok {
		t.Fatalf("the next tick is in %v, %v", left, ok)
	}
	c.now = c.now.Add(time.Minute)
	c.Tick()
	expectParts(t, "tick", c.printed(), "- 验证码  已过期")
}

func TestAFloodFromOutsideIsSummedUp(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("set mine 1")
	if err := c.Engine().NewClient().Fill("k", "keys", 5000, nil); err != nil {
		t.Fatal(err)
	}
	<-c.Wake()
	c.Tick()
	expectParts(t, "tick", c.printed(), "and 4988 more created")
	c.expect(":undo", "an outside client has written")
}
