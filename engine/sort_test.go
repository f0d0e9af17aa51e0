package engine

import (
	"testing"

	"redisim/engine/version"
)

func TestSort(t *testing.T) {
	playOn(t, version.V88, `
		RPUSH l 10 9 100
		SORT l => ["9" "10" "100"]
		SORT_RO l ALPHA DESC LIMIT 1 -1 => ["100" "10"]
		SORT l BY nosort DESC => ["100" "9" "10"]
		MSET w_9 2 w_10 1
		HSET user_9 name 李四
		SORT l BY w_* GET # GET user_*->name => ["100" (nil) "10" (nil) "9" "李四"]
		SORT l GET w_* STORE out => 3
		LRANGE out 0 -1 => ["2" "1" ""]
		SORT out => (error) ERR One or more scores can't be converted into double
		SORT_RO l STORE out => (error) ERR syntax error
		SORT missing STORE out => 0
		EXISTS out => 0
		SADD s 9 10
		SORT s BY nosort STORE out
		LRANGE out 0 -1 => ["10" "9"]
		ZADD z 1 b 2 a
		SORT_RO z BY nosort => ["b" "a"]
		OBJECT ENCODING z => "skiplist"
	`)
}

func TestOlderVersionsSortAnEmptyStringAsZero(t *testing.T) {
	playOn(t, version.V74, `
		RPUSH l " 1" "" -1
		SORT l => ["-1" "" " 1"]
	`)
}
