package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/syntax"
	"redisim/engine/version"
)

func TestCommandDocsGiveBackEachSyntax(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	for _, command := range leafCommands() {
		docs := mapOf(mapOf(c.Do("command", "docs", command.Name))[command.Name])
		if got := realSyntax(syntax.Sequence, docs["arguments"]).String(); got != command.Syntax {
			t.Errorf("%s\n got %s\nwant %s", command.Name, got, command.Syntax)
		}
	}
}

func TestCommandInfoHasRealCategoriesAndKeySpecs(t *testing.T) {
	const categories, keySpecs = 6, 8
	rows, c := realRows(realredis.Open(t, version.V88)), newTestEngine(version.V88).NewClient()
	for _, command := range leafCommands() {
		got, want := c.Do("command", "info", command.Name).Elements[0].Elements, rows[command.Name].info
		if command.Name != "cluster" && got[categories].String() != want[categories].String() {
			t.Errorf("%s is in %s, want %s", command.Name, got[categories], want[categories])
		}
		describe := func(specs resp.Value) (text string) {
			for _, spec := range specs.Elements {
				parts := mapOf(spec)
				if text += parts["flags"].String(); command.Keys.find == nil {
					text += parts["begin_search"].String() + parts["find_keys"].String()
				}
			}
			return text
		}
		if got, want := describe(got[keySpecs]), describe(want[keySpecs]); got != want {
			t.Errorf("the keys of %s\n got %s\nwant %s", command.Name, got, want)
		}
	}
}

// expectRealReplies puts each line to a real server and to an engine of the same version.
func expectRealReplies(t *testing.T, v version.Version, script string) {
	t.Helper()
	judge, c := realredis.Open(t, v), newTestEngine(v).NewClient()
	for line := range strings.Lines(strings.TrimSpace(script)) {
		words, _ := resp.Split(line)
		if got, want := c.Do(words...).String(), judge.Do(words...).String(); got != want {
			t.Errorf("%s on %s\n got %s\nwant %s", words, v, got, want)
		}
	}
}

func TestGetKeysAnswersAsRealRedis(t *testing.T) {
	script := ""
	for call := range strings.SplitSeq("set k v,set k v get,mset a 1 b 2,rename a b,zunionstore d 2 a b,zunion 3 a b,zunion 0 a,"+
		"sort a store b,xread streams a b 0 0,bitfield k get u8 0,bitfield k set u8 0 1,object encoding k,object nope k,"+
		"get,ping,nope k,spublish c m,blpop a b 0,georadius a 1 1 1 m store b", ",") {
		script += "command getkeys " + call + "\ncommand getkeysandflags " + call + "\n"
	}
	expectRealReplies(t, version.V88, script)
}

func TestClientAnswersAsRealRedis(t *testing.T) {
	expectRealReplies(t, version.V88, `
		client getname
		client setname "a b"
		client setname w
		client getname
		client setinfo lib-name "a b"
		client setinfo nope x
		client list type nope
		client list type pubsub
		client list id x
		client list id 999
		client list nope
		client kill 1.2.3.4:5
		client kill id 0
		client kill id x
		client kill id 999
		client kill user nobody
		client kill maxage x
		client kill maxage 0
		client kill skipme maybe
		client kill type normal
		client kill id 999 type
		client unblock x
		client unblock 999 nope
		client unblock 999 error
		client reply nope
		client pause x
		client pause -1
		client pause 0 nope
		client no-touch nope
		client no-evict on
		client getredir
		client trackinginfo
		multi
		monitor
		exec
		reset
		client getname
		config rewrite`)
}

func TestEverySettingHasRealRedisDefault(t *testing.T) {
	// These come from the command line of the real server.
	const given = "port bind dir save logfile unixsocket pidfile daemonize"
	for _, v := range version.All[1:] {
		judged, simulated := mapOf(realredis.Open(t, v).Do("config", "get", "*")), mapOf(newTestEngine(v).NewClient().Do("config", "get", "*"))
		for name, want := range judged {
			if got, ok := simulated[name]; !ok || got.Text != want.Text && !listed(given, name) {
				t.Errorf("%s on %s is %s, want %s", name, v, got, want)
			}
		}
		if len(simulated) != len(judged) {
			t.Errorf("%s has %d settings, want %d", v, len(simulated), len(judged))
		}
	}
}

func TestSettingsTakeWhatRealRedisTakes(t *testing.T) {
	script := ""
	for _, s := range allSettings() {
		kind := strings.Fields(string(s.Rule))[0]
		if !version.V88.Has(s.In) || !listed("bool choice words int size hz immutable protected", kind) || s.Name == "tls-port" {
			continue
		}
		script += fmt.Sprintf("config set %s nope\n", s.Name)
		if !slices.Contains([]string{"replicaof", "maxmemory", "cluster-link-sendbuf-limit"}, s.Target) {
			script += fmt.Sprintf("config set %s -2147483649\n", s.Name)
		}
	}
	expectRealReplies(t, version.V88, strings.ReplaceAll(strings.ReplaceAll(script, "config set replicaof nope\n", ""), "config set slaveof nope\n", "")+`config set hz 0 slave-priority 7 repl-backlog-size 2mb maxmemory-clients 10%
		config get hz
		config get replica-priority
		config get repl-backlog-size
		config get maxmemory-clients
		config set client-output-buffer-limit "replica 1mb 2k 3"
		config get client-output-buffer-limit
		config set client-output-buffer-limit "master 1 2 3"
		config set save "10 1 20"
		config set save "10 1 20 2" maxmemory-policy ALLKEYS-LFU
		config get save
		config get maxmemory-policy
		config set hz 20 timeout x
		config get hz`)
}
