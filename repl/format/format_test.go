package format

import (
	"io"
	"math/rand/v2"
	"net"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/version"
)

const nested = "*4\r\n$4\r\n李\n\r\n%2\r\n+a\r\n~2\r\n:1\r\n_\r\n:2\r\n*0\r\n,1.5\r\n#t\r\n"

func TestStyles(t *testing.T) {
	for _, c := range []struct {
		style       Style
		reply, want string
	}{
		{Quoted, nested, "1) \"\\xe6\\x9d\\x8e\\n\"\n2) 1# a => \n      1~ (integer) 1\n      2~ (nil)\n" +
			"   2# (integer) 2 => (empty array)\n3) (double) 1.5\n4) (true)\n"},
		{Raw, nested, "李\n\na 1\n\n2 \n1.5\n(true)\n"},
		{CSV, nested, `"\xe6\x9d\x8e\n","a",1,NULL,2,,1.5,true` + "\n"},
		{JSON, nested, `["李\n",{"a":[1,null],"2":[]},1.5,true]` + "\n"},
		{Quoted, "-ERR no\r\n+OK\r\n", "(error) ERR no\nOK\n"},
		{Raw, "-ERR no\r\n", "ERR no\n\n"},
		{Report, "=7\r\ntxt:a\r\n\r\n", "a\r\n"},
		{Quoted, "*2\r\n:1", "1) (nil)\n"},
	} {
		if got := string(Append(nil, []byte(c.reply), c.style)); got != c.want {
			t.Errorf("style %d of %q:\ngot  %q\nwant %q", c.style, c.reply, got, c.want)
		}
	}
}

func TestStyleFor(t *testing.T) {
	for line, want := range map[string]Style{"INFO": Report, "client List": Report, "client id": CSV, "incr k": CSV, `""`: CSV} {
		args, _ := new(resp.Splitter).Split([]byte(line))
		if got := StyleFor(CSV, args); got != want {
			t.Errorf("%s: got style %d, want %d", line, got, want)
		}
	}
}

func TestPrintingAllocatesNothing(t *testing.T) {
	out, reply := make([]byte, 0, 1000), []byte(nested)
	for style := range Report {
		if n := testing.AllocsPerRun(10, func() { Append(out, reply, style) }); n != 0 {
			t.Errorf("style %d allocates %v times", style, n)
		}
	}
}

func writeRandomReply(w *resp.Writer, random *rand.Rand, depth int) {
	texts := []string{"", "a b", "李四", "\"\\\n\r\t\a\b\f\x00\x1f\x7f\xff"}
	size := []int{0, 1, 1, 2, 11}[random.IntN(5)]
	elements := func(n int) {
		for range n {
			writeRandomReply(w, random, depth-1)
		}
	}
	writers := []func(){
		w.OK, w.Null,
		func() { w.Error("ERR no \"way\"") },
		func() { w.Int(size - 2) },
		func() { w.Bool(size == 1) },
		func() { w.Double([]byte("1.5")) },
		func() { w.BulkString(texts[random.IntN(len(texts))]) },
		func() { w.Verbatim("txt", "a\nb") },
		func() { w.Array(size); elements(size) },
		func() { w.Set(size); elements(size) },
		func() { w.Map(size); elements(2 * size) },
	}
	if depth == 0 {
		writers = writers[:len(writers)-3]
	}
	writers[random.IntN(len(writers))]()
}

// serveCanned answers whoever connects with the replies, whatever it asks.
func serveCanned(t *testing.T, replies []byte) (port string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		if conn, err := listener.Accept(); err == nil {
			_, _ = conn.Write(replies)
			_, _ = io.Copy(io.Discard, conn)
		}
	}()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func TestAgreesWithRedisCLI(t *testing.T) {
	const count = 300
	cli := filepath.Join(realredis.Require(t, version.V88), "redis-cli")
	w, random := resp.Writer{RESP3: true}, rand.New(rand.NewPCG(1, 2))
	for range count {
		writeRandomReply(&w, random, 3)
	}
	for style, flag := range []string{Quoted: "--no-raw", Raw: "--raw", CSV: "--csv", JSON: "--json"} {
		command := exec.Command(cli, "-p", serveCanned(t, w.Bytes), "-2", flag)
		command.Stdin = strings.NewReader(strings.Repeat("ping\n", count))
		want, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		for data := w.Bytes; len(data) > 0; {
			got, rest := AppendNext(nil, data, Style(style))
			if real := want[:min(len(got), len(want))]; string(got) != string(real) {
				t.Fatalf("%s of %q:\ngot  %q\nwant %q", flag, data[:len(data)-len(rest)], got, real)
			}
			data, want = rest, want[len(got):]
		}
	}
}
