package engine

import (
	"strings"
	"testing"

	"redisim/engine/version"
)

func TestConditionalSetsAndDeletes(t *testing.T) {
	playOn(t, version.V88, `
		set k abc xx => (nil)
		set k abc nx get => (nil)
		digest k => "78af5f94892f3950"
		set k new ifeq other => (nil)
		set k abc ifdeq 78AF5F94892F3950 => OK
		set k abc nx xx => (error) ERR syntax error
		delex k ifne abc => 0
		delex k ifeq abc => 1
		msetex 2 a 1 b 2 nx ex 9 => 1
		msetnx b 3 c 3 => 0
		set a 2 keepttl
		ttl a => 9
		getex a persist => "2"
		ttl a => -1
		set b 1 exat 1
		exists b c => 0`)
}

func TestBoundedIncrement(t *testing.T) {
	playOn(t, version.V88, `
		increx n ubound 0 => [0 0]
		exists n => 0
		increx n lbound 5 saturate ex 100 enx => [5 5]
		increx n ex 200 enx => [6 1]
		ttl n => 100
		increx n byfloat 1 ubound 3.5 saturate => ["3.5" "-2.5"]
		increx n byfloat -9 lbound -1 => ["3.5" "0"]
		set n -9223372036854775808
		increx n lbound 9223372036854775807 saturate => (error) ERR applied increment would overflow`)
}

func TestLongestCommonSubsequence(t *testing.T) {
	playOn(t, version.V88, `
		mset a simulated b stimulus
		lcs a b => "simul"
		lcs a b idx => ["matches" [[[1 4] [2 5]] [[0 0] [0 0]]] "len" 5]
		lcs a b idx minmatchlen 2 withmatchlen => ["matches" [[[1 4] [2 5] 4]] "len" 5]`)
}

func TestCarelessSizesAreRefusedAndTheDataStays(t *testing.T) {
	playOn(t, version.V88, `
		set k v
		hset h f v
		setrange k 99999999999 x => (error) ERR string exceeds maximum allowed size (proto-max-bulk-len)
		hrandfield h -9000000000 => (error) ERR redisim limits the members drawn by one command to 10000000
		setrange a 100000 x
		lcs a a => (error) ERR Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len
		config set proto-max-bulk-len 1000gb
		lcs a a => (error) ERR redisim limits the product of the lengths in LCS to 268435456
		setrange k 99999999999 x => (error) ERR redisim limits the bytes of a string to 1073741824
		object encoding k => "embstr"`)
}

func TestALongerNameMakesAnEmbstrRawOn88(t *testing.T) {
	script := "set k " + strings.Repeat("a", 40) + "\nrename k kk\nobject encoding kk => "
	playOn(t, version.V88, script+`"raw"`)
	playOn(t, version.V74, script+`"embstr"`)
}
