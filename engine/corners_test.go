package engine

import (
	"strings"
	"testing"

	"redisim/engine/resp"
	"redisim/engine/version"
)

// The tests of this file hold corners in which the differential tester once found a difference.

func TestNotificationsOfCorners(t *testing.T) {
	for line, want := range map[string]string{
		"object encoding k":   "",
		"copy k other":        "keymiss",
		"delex k":             "",
		"delex k ifeq v":      "keymiss",
		"msetex 1 k v ex 10":  "new expire set",
		"msetex 1 k v pxat 5": "new expire set expired",
	} {
		expectNotifications(t, version.V88, line, want)
	}
}

// expectNotifications plays a script on a fresh engine, and compares the events of the key k.
func expectNotifications(t *testing.T, v version.Version, script, events string) {
	t.Helper()
	e := newTestEngine(v)
	c, listener := e.NewClient(), e.NewClient()
	play(t, c, "config set notify-keyspace-events KAmn")
	play(t, listener, "subscribe __keyspace@0__:k")
	play(t, c, script)
	var messages []string
	for event := range strings.FieldsSeq(events) {
		messages = append(messages, `["message" "__keyspace@0__:k" "`+event+`"]`)
	}
	t.Run(script, func(t *testing.T) { expectPending(t, listener, messages...) })
}

func TestCursorsFollowTheVersion(t *testing.T) {
	playOn(t, version.V72, `
		scan -1 => ["0" []]
		scan "" => ["0" []]
		scan " 1" => (error) ERR invalid cursor`)
	playOn(t, version.V74, `
		scan -1 => (error) ERR invalid cursor
		scan "" => (error) ERR invalid cursor
		scan " 1" => ["0" []]
		scan -0 => ["0" []]
		scan +1 => ["0" []]`)
}

func TestOldVersionsCheckLess(t *testing.T) {
	const declined = `
		config set hash-max-ziplist-value 5
		hset h f v
		hsetnx h f "too long" => 0
		`
	playOn(t, version.V62, declined+`
		object encoding h => "hashtable"
		expire h 9223372036854776 => (error) ERR invalid expire time in expire
		decrby n -9223372036854775808 => -9223372036854775808
		expire h 4611686018427387904 => 1
		exists h => 0`)
	playOn(t, version.V70, declined+`
		object encoding h => "listpack"
		expire h 4611686018427387904 => (error) ERR invalid expire time in 'expire' command`)
}

func TestVersionsReadArgumentsInTheirOwnOrder(t *testing.T) {
	playOn(t, version.V72, `
		set k v
		bitcount k -3 -5 nonsense => 0`)
	playOn(t, version.V74, `
		bitcount k -3 -5 nonsense => (error) ERR syntax error
		hexpire h 5 nx xx fields 1 f => (error) ERR Mandatory argument FIELDS is missing or not at the right position
		`+"hexpire h 5 fields 1 f nx => (error) ERR The `numfields` parameter must match the number of arguments\n"+
		"hexpire h 5 fields 2 f => (error) ERR The `numfields` parameter must match the number of arguments\n"+
		"hexpire h 5 nx fields 0 f => (error) ERR Parameter `numFields` should be greater than 0")
}

func TestOldVersionsHearTheirOwnMessageFirst(t *testing.T) {
	c := newTestEngine(version.V70).NewClient()
	play(t, c, `
		hello 3
		subscribe news
		publish news hi => ["message" "news" "hi"]`)
	expectPending(t, c, "1")
}

func TestOldVersionsKeepTheirWording(t *testing.T) {
	playOn(t, version.V62, `
		geodist g a b yards => (error) ERR unsupported unit provided. please use m, km, ft, mi
		lpos l a rank 0 => (error) ERR RANK can't be zero: use 1 to start from the first match, 2 from the second, ...
		subscribe news
		get k => (error) ERR Can't execute 'get': only (P)SUBSCRIBE / (P)UNSUBSCRIBE / PING / QUIT / RESET are allowed in this context`)
}

func TestSetTakesNXOrXXAfterAComparison(t *testing.T) {
	playOn(t, version.V88, `
		set k v ifne w xx => (nil)
		set k v ifne w nx => OK
		set k v ifeq v nx => (nil)
		set k v ifeq v xx => OK
		set k v ifeq w xx => (nil)
		set k v xx ifeq v => (error) ERR syntax error`)
}

func TestClientNamesAreCheckedUpToAZeroByte(t *testing.T) {
	playOn(t, version.V88, `
		client setname "a\x00 b" => OK
		client setinfo lib-ver "\x00" => OK`)
}

func TestErrorsOfCorners(t *testing.T) {
	playOn(t, version.V88, `
		function list "a\x00b" => (error) ERR Unknown argument a
		config set "a\x00b" 1 => (error) ERR Unknown option or number of arguments for CONFIG SET - 'a'
		script load "a\x00b" => (error) ERR Error compiling script (new function): user_script:1: '=' expected
		hgetex h ex 5 fields 1 => (error) ERR wrong number of arguments
		hsetex h fnx ex 5 fields x => (error) ERR invalid number of fields
		multi
		ssubscribe news
		exec => [(error) ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client]
		hpexpire h 5 fields 2147483648 f => (error) ERR Parameter `+"`numFields`"+` should be greater than 0`)
}

func TestTheGreatestTimeReadsBack(t *testing.T) {
	playOn(t, version.V88, `
		set k v pxat 9223372036854775807
		pexpiretime k => 9223372036854775807`)
}

func TestASubscribersScriptIsNoSubscriber(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	play(t, c, `
		hello 3
		subscribe news
		eval "return redis.call('ping')" 0 => PONG
		eval "return redis.call('publish', 'news', 'hi')" 0 => 1`)
	if !strings.HasPrefix(string(c.Out.Bytes), ">3") {
		t.Errorf("the message is %q", c.Out.Bytes)
	}
}

func TestRepliesThatAreOffLetOnlyConfirmationsThrough(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	for _, line := range []string{"client reply off", "subscribe", "multi", "subscribe news", "discard", "subscribe news"} {
		c.Exec(resp.Args(strings.Fields(line)))
	}
	expectPending(t, c, `["subscribe" "news" 1]`)
}
