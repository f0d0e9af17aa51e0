package input

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/property"
	"redisim/engine/resp"
	"redisim/engine/syntax"
)

var syntaxes = map[string]string{
	"set": "key value [NX|XX] [EX seconds]", "get": "key", "type": "key", "strlen": "key", "append": "key value",
	"getrange": "key start end", "decrby": "key decrement", "hincrby": "key field increment", "select": "index",
	"del": "key [key ...]", "rpush": "key element [element ...]", "lpush": "key element [element ...]",
	"sadd": "key member [member ...]", "hset": "key field value [field value ...]", "zincrby": "key increment member",
	"zrange": "key start stop [WITHSCORES]", "zscore": "key member", "zrank": "key member", "ping": "[message]",
	"sort": "key [BY pattern] [GET pattern [GET pattern ...]]", "expire": "key seconds [NX|XX]", "flushall": "",
}

var grammar Grammar = func(words []string) (*syntax.Node, int) {
	if text, known := syntaxes[strings.ToLower(words[0])]; known {
		return syntax.MustParse(text), 1
	}
	return nil, 0
}

type cleanCase struct {
	line, want string
	rules      Rule
}

// In want, " ⏎ " separates commands.
var cleanCases = []cleanCase{
	{"127.0.0.1:6379> set key1 你好", "set key1 你好", Prompt},
	{"127.0.0.1:6379[2]>  zrange key 0 -1", "zrange key 0 -1", Prompt},
	{`redis> RPUSH mylist "one" "two"`, `RPUSH mylist "one" "two"`, Prompt},
	{" 　redis 10.0.0.1:7000[3](TX)>get a", "get a", Prompt},
	{"B redisim[2]> get a", "get a", Prompt},
	{"> get a", "get a", Prompt},
	{"localhost:6379> ", "", Prompt},
	{"　　hincrby user:2 age 1", "hincrby user:2 age 1", OddSpace},
	{"get\u00a0 name", "get name", OddSpace},
	{"set\u00a0k\u00a0\"a\u00a0b\"", "set k \"a\u00a0b\"", OddSpace},
	{"\ufeffget a", "get a", OddSpace},
	{"# a whole line of comment", "", CommentLine},
	{"// 整行注释", "", CommentLine},

	{"set name lgs ex 10  //10秒后过期", "set name lgs ex 10", Comment},
	{"rpush name a b c d //", "rpush name a b c d", Comment},
	{"rpush name a b c d//", "rpush name a b c d", Comment},
	{"decrby age 2//整数age -2", "decrby age 2", Comment},
	{"decrby age 2//age-2", "decrby age 2", Comment},
	{"get name//it's the name", "get name", Comment},
	{`set k "v"//note`, `set k "v"`, Comment},
	{"set url http://a.cn/b //网址", "set url http://a.cn/b", Comment},
	{"del nokey # mykey", "del nokey", Comment},
	{"type key #查看类型", "type key", Comment},
	{"set k v #note", "set k v", Comment},
	{"sadd s a #添加元素，返回1", "sadd s a", Comment},
	{"expire key # 单位是秒", "expire key", Comment},
	{"set k 123456  临时生效; 注意", "set k 123456", Comment},
	{"set name bejin;", "set name bejin", Semicolon},
	{"set name hello; append name world", "set name hello ⏎ append name world", Semicolon},
	{`set name "a";get name;ping`, `set name "a" ⏎ get name ⏎ ping`, Semicolon},
	{"set a 1; gte a", "set a 1 ⏎ gte a", Semicolon},
	{"set name helloworld ; getrange name 2 4//返回 llo", "set name helloworld ⏎ getrange name 2 4", Semicolon | Comment},
	{"set hello “世界”；strlen hello//结果6", `set hello "世界" ⏎ strlen hello`, CurlyQuotes | Semicolon | Comment},
	{`hset h “a "b"; c” ‘d e’`, `hset h "a \"b\"; c" 'd e'`, CurlyQuotes},
	{`set k "a b”`, `set k "a b"`, CurlyQuotes},
	{"set name　李四", "set name 李四", WideSpace},
	{"取值：get name //返回lgs", "get name", Label | Comment},
	{"8. 切换数据库:select 2", "select 2", Label},
	{"长度：set type “世界”", `set type "世界"`, Label | CurlyQuotes},
	{"查看分数zscore k a", "zscore k a", Label},
}

var dataLines = []string{
	"set url http://example.com/a#top", "set css a;b", `set note "a // b; c # d “e”"`,
	"sort ids by nosort get # get user:*", "zincrby hot 1 #春节#", "sadd tags #redis #go", "set 诗 床前明月光，疑是地上霜。",
	"sadd tags a #春节", "sadd signs a #", "set sep ;", "set sep //", "hset h # 1", "set color #fff", "set css a;type",
	"sadd urls a //cdn.example.com/a.js", "set b64 ab//cd==", "set p /usr//bin", "rpush l a; b", "set 诗 明月光；地上霜",
	"set s 他说“你好”", "set s “你好”他说", "set k  it's", "set k a>b", "set a:1> b", "set zw a\u200bb", "set k 名字：get",
	"添加命令：rpush lpush set", "注意：flushall", "set k  李四", "set k 李 四", "使用get 命令", "sadd k redisim> a", "get redisim>",
}

func TestClean(t *testing.T) {
	cases := slices.Clone(cleanCases)
	for _, line := range dataLines {
		cases = append(cases, cleanCase{line, line, 0})
	}
	for _, c := range cases {
		cleaned := grammar.Clean(c.line)
		if got := strings.Join(cleaned.Commands, " ⏎ "); got != c.want || cleaned.Rules != c.rules || cleaned.Buried != "" {
			t.Errorf("%s\ngot  %s (rules %b, buried %q)\nwant %s (rules %b)", c.line, got, cleaned.Rules, cleaned.Buried, c.want, c.rules)
		}
		if _, rules := Trim(c.line); rules != c.rules&^Notation {
			t.Errorf("%s: Trim used the rules %b", c.line, rules)
		}
		if c.rules&Notation&^Label != 0 && !MayHoldNotation([]byte(c.line)) {
			t.Errorf("%s: the quick test misses it", c.line)
		}
	}
}

func TestLinesThatRanTogether(t *testing.T) {
	for line, want := range map[string]string{
		"get a //取值sadd user a b c//添加":  "sadd user a b c",
		"del a // zrange a 0 -1":         "zrange a 0 -1",
		"sadd a 24 girlsadd b 24 boy":    "sadd b 24 boy",
		"zscore k mike   zrank k mike":   "zrank k mike",
		"del a // then get name":         "",
		"rpush words a get name":         "",
		"set k v // 如同set 一样":            "",
		"hset h f v offset 1 keyset abc": "",
	} {
		if got := grammar.Clean(line).Buried; got != want {
			t.Errorf("%s: found %q, want %q", line, got, want)
		}
	}
}

func TestDataIsNeverAltered(t *testing.T) {
	text := rapid.StringOf(rapid.RuneFrom([]rune("ab /#;；“”‘’　'\"\\李\n>")))
	data := rapid.OneOf(
		rapid.Map(text, func(s string) string { return string(resp.AppendQuoted(nil, []byte(s))) }),
		rapid.Map(text, resp.Quote),
		rapid.StringMatching(`(https?://|redis://|//|www\.)[a-z]{1,5}\.(com|cn)(/{1,2}[a-z李]{0,4}){0,3}(\?a=1;b=2)?(#[a-z李]{1,4})?`),
		rapid.StringMatching(`#[a-z0-9春节]{1,6}#?`),
	)
	notation := rapid.SampledFrom([]string{"", " // 注释", " # note", " ;", " ; ping"})
	property.Check(t, func(t *rapid.T) {
		command := rapid.SampledFrom([]string{"sadd k", "sadd k a", "set k", "hset k a", "zincrby k 1"}).Draw(t, "start")
		command += " " + data.Draw(t, "data")
		if got := grammar.Clean(command + notation.Draw(t, "notation")).Commands[0]; got != command {
			t.Fatalf("%s became %s", command, got)
		}
	})
}

func TestReadShell(t *testing.T) {
	for line, want := range map[string]string{
		"❯ sudo redis-cli --raw":                "redis-cli --raw",
		"  ./redis-cli -p 6379 -a 123  //需要密码":  "redis-cli -p 6379 -a 123",
		"[root@host bin]# ./redis-server a.cnf": "redis-server a.cnf",
		`C:\Redis>redis-cli.exe get k`:          "redis-cli get k",
		"sudo systemctl start redis":            "redis-server",
		"$ docker exec -it r redis-cli -n 2":    "redis-cli -n 2",
		"set tool redis-cli":                    "",
	} {
		shell, _ := ReadShell(line)
		if got := strings.Join(append([]string{shell.Program}, shell.Args...), " "); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestTranscripts(t *testing.T) {
	// A line that starts with "|" is one that must not run.
	for _, marked := range []string{
		"|1\n|2\n❯ sudo redis-cli --raw\n127.0.0.1:6379> type k\n|set\n127.0.0.1:6379> get k\n|del k\n\n|这里是说明。\nget k\ngte k",
		"redis> zrange k 0 -1\n|flushall\n|\"ping\"\nget k\n：keys",
		"set k v\n|OK\nget k\n|(nil)\n| 1) \"a\"\n3 ping\n不是命令",
		"redis> set k v\nget k\nflushall\ngte k",
	} {
		want := strings.Split(marked, "\n")
		for line := range grammar.Lines(strings.ReplaceAll(marked, "|", "")) {
			if line.Printed != strings.HasPrefix(want[line.Number-1], "|") {
				t.Errorf("line %d of %q: Printed is %v", line.Number, marked, line.Printed)
			}
		}
	}
}

func FuzzClean(f *testing.F) {
	for _, c := range cleanCases {
		f.Add(c.line)
	}
	for _, line := range dataLines {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for line := range grammar.Lines(text) {
			ReadShell(line.Text)
			cleaned := grammar.Clean(line.Text)
			want, _ := resp.Split(line.Text)
			if got, _ := resp.Split(strings.Join(cleaned.Commands, " ")); cleaned.Rules == 0 && !slices.Equal(got, want) {
				t.Fatalf("%q became %q with no rule to show for it", want, got)
			}
		}
	})
}
