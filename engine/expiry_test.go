package engine

import (
	"testing"

	"redisim/engine/version"
)

func TestAKeysSecondsRoundToTheNearestAndAFieldsUpwards(t *testing.T) {
	playOn(t, version.V88, `
		hset h f v
		pexpire h 1500
		hpexpire h 1002 fields 1 f
		ttl h => 2
		:wait 1ms
		ttl h => 1
		pttl h => 1499
		httl h fields 1 f => [2]`)
}
