package realredis

import (
	"errors"
	"os"
	"strings"
	"testing"

	"redisim/engine/version"
)

func TestEachVersionIsTheReleaseThatItClaims(t *testing.T) {
	for _, v := range version.All {
		t.Run(v.String(), func(t *testing.T) {
			info := Open(t, v).Do("INFO", "server").Text
			if !strings.Contains(info, "redis_version:"+v.Release()+"\r\n") {
				t.Errorf("INFO says:\n%s", info)
			}
		})
	}
}

func TestPipelinedRepliesComeInOrder(t *testing.T) {
	c := Open(t, version.V88)
	long := strings.Repeat("李\r\n", 100_000)
	c.Send("RPUSH", "list", "a", long)
	c.Send("LRANGE", "list", "0", "-1")
	c.Send("GET", "missing")
	length, list, missing := c.Receive(), c.Receive(), c.Receive()
	if length.Int() != 2 || list.Elements[1].Text != long || missing.String() != "(nil)" {
		t.Errorf("got %v, %d elements, %v", length, len(list.Elements), missing)
	}
}

func TestStopLeavesNothing(t *testing.T) {
	server := Serve(t, version.V88)
	c := Connect(t, server.Addr)
	server.Stop()
	if _, err := c.Conn.Do("PING"); err == nil {
		t.Error("the server still answers")
	}
	if _, err := os.Stat(server.folder); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("its folder: %v", err)
	}
}

func TestBadOptionGivesTheServersWords(t *testing.T) {
	Require(t, version.V88)
	if _, err := Start(version.V88, "--databases", "none"); err == nil || !strings.Contains(err.Error(), "databases") {
		t.Errorf("got %v", err)
	}
}

// verdict records how Require ends a test.
type verdict struct {
	testing.TB
	word string
}

func (v *verdict) Fatal(...any) { v.word += "fail " }
func (v *verdict) Skip(...any)  { v.word += "skip " }

func TestMissingServerSkipsUnlessRequired(t *testing.T) {
	t.Setenv("REDISIM_REDIS_DIR", t.TempDir())
	for _, test := range []struct {
		required string
		version  version.Version
		want     string
	}{{"", version.V88, "skip"}, {"1", version.V88, "fail"}, {"1", version.V30, "skip"}} {
		t.Setenv("REDISIM_REQUIRE_REDIS", test.required)
		got := &verdict{TB: t}
		Require(got, test.version)
		if !strings.HasPrefix(got.word, test.want) {
			t.Errorf("%+v: got %q", test, got.word)
		}
	}
}
