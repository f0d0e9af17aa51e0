package engine

import (
	"strings"
	"testing"

	"redisim/engine/version"
)

// The tests of this file hold what real servers of older versions answer, and 8.8 does not.

func TestOldVersionsCountWordsInTheirOwnWay(t *testing.T) {
	playOn(t, version.V62, `
		mset a => (error) ERR wrong number of arguments for 'mset' command
		msetnx a 1 b => (error) ERR wrong number of arguments for MSET
		xadd s * a 1 b => (error) ERR wrong number of arguments for XADD
		expire k 10 seconds => (error) ERR wrong number of arguments for 'expire' command
		expire k 10 nx => 0
		zunionstore z 0 a => (error) ERR at least 1 input key is needed for zunionstore
		zpopmin z many => (error) ERR value is not an integer or out of range`)
	playOn(t, version.V70, `
		expire k 10 seconds => (error) ERR Unsupported option seconds
		zrank z a withscores => (error) ERR wrong number of arguments for 'zrank' command`)
}

func TestOldVersionsCheckASubcommandWhenItRuns(t *testing.T) {
	playOn(t, version.V62, `
		multi
		object encoding => QUEUED
		exec => [(error) ERR Unknown subcommand or wrong number of arguments for 'encoding'. Try OBJECT HELP.]
		xinfo consumers s => (error) ERR no such key
		xgroup create s g => (error) `+errGroupNeedsKey.Error()+`
		xadd s 1 f v
		xgroup create s g => (error) ERR Unknown subcommand or wrong number of arguments for 'create'. Try XGROUP HELP.
		xgroup setid s g => (error) NOGROUP No such consumer group 'g' for key name 's'
		pubsub channels a b => (error) ERR Unknown subcommand or wrong number of arguments for 'channels'. Try PUBSUB HELP.
		subscribe news
		client id => (error) ERR Can't execute 'client': only (P)SUBSCRIBE / (P)UNSUBSCRIBE / PING / QUIT / RESET are allowed in this context`)
}

func TestFlagsFollowTheVersion(t *testing.T) {
	const full, refused = "config set maxmemory 1\n", "(error) OOM command not allowed when used memory > 'maxmemory'."
	playOn(t, version.V74, full+"hexpire h 5 fields 1 f => "+refused+"\nsubscribe news")
	playOn(t, version.V88, full+"hexpire h 5 fields 1 f => [-2]\nsubscribe news => "+refused)
	playOn(t, version.V62, "multi\nsave => QUEUED")
	playOn(t, version.V70, "multi\nsave => (error) ERR Command not allowed inside a transaction")
}

func TestSettingsOfOlderVersions(t *testing.T) {
	playOn(t, version.V74, `
		config set notify-keyspace-events g$lshzxetdKE
		config get notify-keyspace-events => ["notify-keyspace-events" "AKE"]`)
	playOn(t, version.V62, `
		config set notify-keyspace-events Q => (error) ERR Invalid argument 'Q' for CONFIG SET 'notify-keyspace-events'`)
	if text := newTestEngine(version.V74).NewClient().Do("config", "set", "maxmemory-policy", "x").Text; strings.Contains(text, "lrm") {
		t.Errorf("7.4 offers a later policy: %s", text)
	}
}

func TestNotificationsOfOlderVersions(t *testing.T) {
	const firstRead = "xadd k 1 f v\nxgroup create k g 0\nxreadgroup group g ann streams k >"
	expectNotifications(t, version.V74, "set k v pxat 5", "new set expire expired")
	expectNotifications(t, version.V88, "set k v pxat 5", "")
	expectNotifications(t, version.V62, firstRead, "new xadd xgroup-create")
	expectNotifications(t, version.V70, firstRead, "new xadd xgroup-create xgroup-createconsumer")
}

func TestIntegersAreNotSharedWhileEvictionRanksThem(t *testing.T) {
	playOn(t, version.V74, `
		config set maxmemory 100mb
		set a 1
		object refcount a => 2147483647
		config set maxmemory-policy allkeys-lru
		set a 1
		object refcount a => 1`)
}
