package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tt "redisim/repl/termtest"
)

var pictures = flag.String("pictures", "", "save each view of the X-ray as an SVG in this `folder`")

// viewScene builds a key, and lists what its view must show at any size and in either language.
type viewScene struct{ name, lines, shows string }

func viewScenes() []viewScene {
	const long = "二十一个汉字刚好放得下而第二十二个就放不下了"
	return []viewScene{
		{"int", "set 计数 12345", "string: int|31 32 33 34 35"},
		{"embstr", "set 问候 你好Go", "string: embstr|╭──────╮ ╭──────╮|e4 bd a0 e5 a5 bd|8/44"},
		{"raw", "set 问候 你好; append 问候 !", "embstr ━━▶ raw|│─▶│|*21"},
		{"ziplist", "hset 用户 名字 李四; hset 用户 age 20", "zlbytes|zltail|zllen|╰ 李四|*26 08|ff zlend"},
		{"listpack", ":redis 7.2; rpush 队列 甲 乙 300; lset 队列 1 丙", "tot-bytes|num-elements|0 -3 甲|1 -2 丙|*11 83|ff end"},
		{"listpackex", ":redis 7.4; :pause on; hset 用户 名字 李四; hexpire 用户 60 fields 1 名字", "listpackex|│ 李四|╰ ttl 1m"},
		{"intset", "sadd 编号 1 2 3; sadd 编号 100000", "16 → [32] → 64|01 00 00 00 = 1|*20 a0 86 01 00 = 100000"},
		{"quicklist", "config set list-max-ziplist-size 3; rpush 队列 甲 乙 丙 丁 戊; linsert 队列 before 乙 新", "2→3|]⇄[|*1 -5  新|╰ ↓↑"},
		{"big-quicklist", ":fill 队列 list 3000; rpush 队列 末尾", "]⇄[|/8192 B|*3000    -1  末尾"},
		{"linkedlist", ":redis 3.0; rpush 队列 甲 乙; rpush 队列 " + long, "ziplist ━━▶ linkedlist|0 -3 [ 甲 ]|↓↑|*2 -1 [ 二十一"},
		{"hashtable", "hset 用户 名字 李四 age 20; hset 用户 简介 " + long, "ziplist ━━▶ hashtable|66/64|0.75|[3]|*简介"},
		{"rehash", "sadd 标签 甲 乙 丙 丁 戊; sadd 标签 己", "4 → 8|│[0]|│[4]|*己"},
		{"hscan", "config set hash-max-ziplist-entries 2; hset 用户 甲 1 乙 2 丙 3; hscan 用户 0 count 1", "▶[|✓["},
		{"scan", "mset 甲 1 乙 2 丙 3; scan 0 count 1", "db 0|▶[|✓[|→ 甲"},
		{"skiplist", "config set zset-max-ziplist-entries 0; zadd 榜 1 甲 2 乙 3 丙 4 丁 5 戊 6 己 7 庚 8 辛; zrank 榜 己", "skiplist|L1  |━|▶●|= 5"},
		{"big-skiplist", ":fill 榜 zset 129; zadd 榜 99.5 新", "ziplist ━━▶ skiplist|L3  |━|*新|= 99"},
		{"bitmap", "setbit 签到 1 1; setbit 签到 40 1; setbit 签到 10 1", "01000000 00100000|  ^|+8"},
		{"bitfield", "bitfield 玩家 set u16 0 800 set u8 20 9; bitfield 玩家 incrby u8 20 1 get i4 4", "00000011 00100000|╰──╯|╰───────╯|u8|10"},
		{"hyperloglog", ":fill 访客 hyperloglog 100; pfadd 访客 李四", "HyperLogLog: sparse|/3000|█████|101"},
		{"dense", ":fill 访客 hyperloglog 20000; pfcount 访客", "HyperLogLog: dense|12304|█████"},
		{"geo", "geoadd 景点 116.3975 39.9087 天安门 116.34 39.94 动物园 116.41 39.88 天坛; georadius 景点 116.39 39.9 3 km",
			"·····|+|3 km|动物园 |116.3400, 39.9400|wx4"},
		{"stream", ":pause on; xadd 消息 1-0 内容 你好; xadd 消息 2-0 内容 再见; xgroup create 消息 甲组 0; xreadgroup group 甲组 李四 count 1 streams 消息 >",
			"listpack 1-0|1-0 内容=你好|├ ▶|甲组|李四  1|*● 1-0 x1"},
	}
}

func TestEveryViewIsDrawnWithStraightBorders(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{80, 24}, {120, 40}} {
		for _, lang := range []string{"en", "zh"} {
			name := fmt.Sprintf("%dx%d-%s", size[0], size[1], lang)
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				u := fullScreen(t, size[0], size[1], "--raw", "--lang="+lang)
				for _, scene := range viewScenes() {
					u.Enter(":pause off", ":reset", ":redis 6.2", "clear")
					u.Enter(strings.Split(scene.lines, "; ")...)
					u.Enter("echo " + scene.name + "-")
					u.See("│ " + scene.name + "-")
					screen := seeStraight(u, strings.Split(scene.shows, "|")...)
					if *pictures == "" {
						continue
					}
					if err := os.WriteFile(filepath.Join(*pictures, name+"-"+scene.name+".svg"), []byte(screen.SVG(tt.Light())), 0o644); err != nil {
						t.Fatal(err)
					}
				}
			})
		}
	}
}

func TestTheXrayScrollsToTheEndOfALargeKey(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 80, 24, "--ascii", "NO_COLOR=1")
	u.Enter(":fill z zset 5000", "zadd z 1 top")
	u.See("*top")
	u.Type(tt.ShiftTab, tt.ShiftTab, tt.End)
	u.See("zset-max-ziplist-entries", "zset: ziplist ==> skiplist")
	u.Type(tt.Home)
	u.See("*top", "L1  @")
}
