package engine_test

import (
	"fmt"
	"strings"

	"redisim/engine"
	"redisim/engine/version"
)

func Example() {
	e := engine.New(engine.Options{Version: version.V62})
	e.Listen(func(event *engine.Event) {
		if cause := event.Cause; event.Kind == engine.Converted {
			fmt.Printf("%s: %s -> %s, %d bytes against %s %d\n",
				event.Key, event.From, event.To, cause.Now, cause.Limit.Name(e.Version()), cause.Max)
		}
	})
	c := e.NewClient()
	fmt.Println(c.Do("HSET", "user:1", "name", "李四", "age", "20"))
	fmt.Println(c.Do("HSET", "user:1", "bio", strings.Repeat("好", 22)))
	fmt.Println(c.Do("OBJECT", "ENCODING", "user:1"))
	// Output:
	// 2
	// user:1: ziplist -> hashtable, 66 bytes against hash-max-ziplist-value 64
	// 1
	// "hashtable"
}
