package server

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"redisim/engine/realredis"
	"redisim/engine/version"
)

func TestGoRedis(t *testing.T) {
	for _, protocol := range []int{2, 3} {
		ctx := t.Context()
		client := redis.NewClient(&redis.Options{Addr: start(t).Addr(), Protocol: protocol, DB: 2, ClientName: "test"})
		defer client.Close()
		news := client.Subscribe(ctx, "news")
		_, subscribed := news.Receive(ctx)
		watched := client.Watch(ctx, func(tx *redis.Tx) error {
			_, err := tx.TxPipelined(ctx, func(p redis.Pipeliner) error {
				p.ZAdd(ctx, "board", redis.Z{Score: 1.5, Member: "李四"})
				p.Publish(ctx, "news", "hello")
				return nil
			})
			return err
		}, "board")
		message, received := news.ReceiveMessage(ctx)
		self, described := client.ClientInfo(ctx).Result()
		commands, listed := client.Command(ctx).Result()
		board, read := client.ZRangeWithScores(ctx, "board", 0, -1).Result()
		if err := errors.Join(subscribed, watched, received, described, listed, read, news.Close()); err != nil {
			t.Fatal(err)
		}
		if message.Payload != "hello" || self.DB != 2 || self.Name != "test" || self.Resp != protocol ||
			!commands["get"].ReadOnly || board[0] != (redis.Z{Score: 1.5, Member: "李四"}) {
			t.Errorf("RESP%d: %v, %+v, %v, %v", protocol, message, self, commands["get"], board)
		}
	}
}

func TestRedisOwnTools(t *testing.T) {
	bin, port := realredis.Require(t, version.V88), strconv.Itoa(start(t).Port())
	for _, test := range []struct{ call, input, want string }{
		{"redis-cli --pipe", "set a 1\r\nrpush queue x y z\r\n", "errors: 0, replies: 2"},
		{"redis-cli", "multi\nllen queue\nexec\n", "OK\nQUEUED\n3\n"},
		{"redis-cli -3 --no-raw config get hz", "", `1# "hz" => "10"`},
		{"redis-cli --scan --pattern q*", "", "queue\n"},
		{"redis-cli --bigkeys", "", `list found "queue" has 3 items`},
		{"redis-cli --memkeys", "", `list found "queue" has`},
		{"redis-benchmark -q -n 100 -c 5 -P 4 -t set,lpop,ping_inline", "", "LPOP: "},
	} {
		words := strings.Fields(test.call)
		tool := exec.CommandContext(t.Context(), filepath.Join(bin, words[0]), append([]string{"-p", port}, words[1:]...)...)
		tool.Stdin = strings.NewReader(test.input)
		if out, err := tool.CombinedOutput(); err != nil || !strings.Contains(string(out), test.want) || strings.Contains(string(out), "WARNING") {
			t.Errorf("%s: %v\n%s", test.call, err, out)
		}
	}
}
