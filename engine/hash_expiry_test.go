package engine

import (
	"testing"

	"redisim/engine/version"
)

func TestFieldsExpireInBothEncodingsAndFollowTheirKey(t *testing.T) {
	for _, limit := range []string{"512", "0"} {
		playOn(t, version.V88, "config set hash-max-listpack-entries "+limit+`
			hset h a 1 b 2 c 3 d 4
			hpexpire h 1100 fields 3 a b none => [1 1 -2]
			hexpire h 5 gt fields 2 b c => [1 0]
			hexpire h 0 fields 1 d => [2]
			httl h fields 3 a c d => [2 -1 -2]
			hincrby h a 1
			rename h moved
			copy moved copied
			hset copied a 9
			:wait 1100ms
			hmget moved a b => [(nil) "2"]
			hpersist copied fields 2 a b => [-1 1]
			hgetex moved ex 1 fields 1 c => ["3"]
			:wait 4s
			exists moved => 0
			hgetdel copied fields 3 a b c => ["9" "2" "3"]
			dbsize => 0`)
	}
}
