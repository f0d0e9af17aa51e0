package engine

import (
	"strconv"
	"strings"
	"testing"

	"redisim/engine/version"
)

// spacedNumbers gives " p1 p2 ... pn" for a prefix p.
func spacedNumbers(prefix string, n int) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(" " + prefix + strconv.Itoa(i+1))
	}
	return text.String()
}

func TestSetCommands(t *testing.T) {
	for _, v := range version.All {
		playOn(t, v, `
			SADD a 3 1 2 1 => 3
			SADD b 2 3 x => 3
			SMEMBERS a => ["1" "2" "3"]
			SMISMEMBER a 1 01 x => [1 0 0]
			SINTER a b => ["2" "3"]
			SINTERCARD 2 a b LIMIT 1 => 1
			SDIFF b a missing => ["x"]
			SUNIONSTORE c a b => 4
			SINTERSTORE c a missing => 0
			EXISTS c => 0
			SMOVE b b x => 1
			SMOVE b c x => 1
			SRANDMEMBER c -3 => ["x" "x" "x"]
			SRANDMEMBER c -9000000000 => (error) ERR redisim limits the members drawn by one command to 10000000
			SPOP c => "x"
			SSCAN a 0 MATCH [12] => ["0" ["1" "2"]]
			SREM a 1 2 3 4 => 3
			EXISTS a c => 0
		`)
	}
}

func TestASetStaysLargeUnlessItIsRebuilt(t *testing.T) {
	for v, rebuilt := range map[version.Version]string{version.V62: "intset", version.V88: "listpack"} {
		playOn(t, v, `
			SADD s`+spacedNumbers("", 513)+`
			SPOP s 100
			OBJECT ENCODING s => "hashtable"
			SINTERSTORE copy s
			OBJECT ENCODING copy => "intset"
			SPOP s 400
			OBJECT ENCODING s => "`+rebuilt+`"
			SCARD s => 13
		`)
	}
}

func BenchmarkSet(b *testing.B) {
	for _, c := range []struct{ name, members, member string }{
		{"integers", spacedNumbers("", 500), "250"},
		{"small", spacedNumbers("m", 100), "m50"},
		{"large", spacedNumbers("m", 5000), "m250"},
	} {
		setup := "SADD s" + c.members + "\nSADD t" + c.members
		b.Run(c.name, func(b *testing.B) {
			benchmarkCycle(b, setup, "SREM s "+c.member, "SADD s "+c.member, "SISMEMBER s "+c.member)
		})
		b.Run(c.name+" members", func(b *testing.B) { benchmarkCycle(b, setup, "SMEMBERS s") })
		b.Run(c.name+" intersection", func(b *testing.B) { benchmarkCycle(b, setup, "SINTER s t") })
		b.Run(c.name+" union", func(b *testing.B) { benchmarkCycle(b, setup, "SUNION s t") })
	}
}
