package difftest

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"redisim/engine/difftest/generate"
	"redisim/engine/resp"
)

// outline writes a reply's kinds and lengths without its texts.
func outline(v resp.Value) string {
	parts := make([]string, len(v.Elements))
	for i, element := range v.Elements {
		parts[i] = outline(element)
	}
	return string(v.Kind) + "(" + strings.Join(parts, "") + ")"
}

// items gives a reply's members, each joined with its value or score if the group is 2.
func items(v resp.Value, group int) (joined []string) {
	for item := range slices.Chunk(leaves(v), group) {
		joined = append(joined, strings.Join(item, " = "))
	}
	return joined
}

func sorted(texts []string) []string { return slices.Sorted(slices.Values(texts)) }

func distinct(texts []string) []string { return slices.Compact(sorted(texts)) }

func within(part, whole []string) bool {
	return len(distinct(slices.Concat(part, whole))) == len(distinct(whole))
}

func (t *turn) has(option string) bool { return generate.Has(t.words, option) }

// judgeDraw wants as many items as the reference drew, all of them in the key, and none twice
// unless the count is negative. A compact key that is drawn whole comes in a fixed order.
func judgeDraw(t *turn, want, got resp.Value) bool {
	if outline(want) != outline(got) || want.Kind == resp.Null {
		return false
	}
	if t.words[0] == "randomkey" {
		return within(leaves(got), leaves(t.probe.peek("keys", "*")))
	}
	group := max(1, len(t.words)-2)
	whole := items(t.probe.peek(append([]string{t.words[0], t.words[1], "1000000"}, t.words[min(3, len(t.words)):]...)...), group)
	drawn := items(got, group)
	if len(t.words) == 2 || strings.HasPrefix(t.words[2], "-") {
		return within(drawn, whole)
	}
	return within(drawn, whole) && len(distinct(drawn)) == len(drawn) && (len(drawn) < len(whole) || t.namesHashTable())
}

// judgePop wants each side to have lost just what it gave, and then has both lose the same.
func judgePop(t *turn, want, got resp.Value) bool {
	if outline(want) != outline(got) || want.Kind == resp.Null || len(leaves(want)) == 0 {
		return t.got.identical()
	}
	key := t.words[1]
	left := t.probe.ask("smembers", key)
	before := sorted(append(leaves(want), leaves(left[reference].reply())...))
	if !slices.Equal(before, sorted(append(leaves(got), leaves(left[subject].reply())...))) {
		return false
	}
	// A large count builds the rest anew, and its encoding then depends on who was left.
	if len(leaves(want)) == 1 && !t.probe.ask("object", "encoding", key).identical() {
		return true
	}
	t.rebuild(key, before[len(leaves(want)):])
	return true
}

// rebuild gives both sides the same set, in the same order.
func (t *turn) rebuild(key string, members []string) {
	if len(members) > 0 {
		t.probe.ask("del", key)
		t.probe.ask(append([]string{"sadd", key}, members...)...)
	}
}

// judgeSetStore allows for a result that was collected in hash order. That is then its order, and
// it decides the encoding too where integers and other members mix.
func judgeSetStore(t *turn, _, _ resp.Value) bool {
	if !t.hashed || !t.got.identical() {
		return t.got.identical()
	}
	stored := t.probe.ask("smembers", t.words[1])
	members := sorted(leaves(stored[reference].reply()))
	if slices.Equal(members, sorted(leaves(stored[subject].reply()))) {
		t.rebuild(t.words[1], members)
	}
	return true
}

// judgeSort allows for the ties that BY leaves in the order of a hash table, which is also where a
// sorted set's members are read from.
func judgeSort(t *turn, want, got resp.Value) bool {
	unsorted := false
	for i, word := range t.words[1:] {
		unsorted = unsorted || strings.EqualFold(t.words[i], "by") && !strings.Contains(word, "*")
	}
	if want.Kind == resp.Int { // STORE sorts by name in place of not sorting.
		if t.has("by") && t.has("alpha") {
			t.probe.ask("del", t.words[generate.After(t.words, "store")])
		}
		return t.got.identical()
	}
	encoding := t.probe.encoding(t.words[1])
	// ALPHA compares texts only up to a zero byte, so different members can tie too.
	tied := (t.has("by") || strings.Contains(strings.Join(append(leaves(want), leaves(got)...), ""), "\x00")) &&
		t.has("alpha") && !unsorted && (encoding == "hashtable" || t.probe.peek("type", t.words[1]).Text == "zset")
	if !tied && (!unsorted || encoding != "hashtable") {
		return t.got.identical()
	}
	if t.has("limit") {
		return len(want.Elements) == len(got.Elements)
	}
	return slices.Equal(sorted(leaves(want)), sorted(leaves(got)))
}

// judgeScan wants a whole iteration to find the same items on both sides, and the page to be part
// of them. A compact key comes in one page, in a fixed order.
func judgeScan(t *turn, want, got resp.Value) bool {
	cursorAt, group := 2, 1
	switch name := t.words[0]; {
	case name == "scan":
		cursorAt = 1
	case !t.namesHashTable() && t.probe.encoding(t.words[1]) != "skiplist":
		return false
	case name == "zscan" || name == "hscan" && !t.has("novalues"):
		group = 2
	}
	if len(got.Elements) != 2 || got.Elements[0].Kind != want.Elements[0].Kind {
		return false
	}
	whole := t.scanAll(reference, cursorAt, group)
	return slices.Equal(whole, t.scanAll(subject, cursorAt, group)) && within(items(got.Elements[1], group), whole)
}

func (t *turn) scanAll(side, cursorAt, group int) (found []string) {
	const mostPages = 100_000
	words := slices.Clone(t.words)
	words[cursorAt] = "0"
	for range mostPages {
		page := t.probe.askOne(side, words...)
		if len(page.Elements) != 2 {
			break
		}
		found = append(found, items(page.Elements[1], group)...)
		if words[cursorAt] = page.Elements[0].Text; words[cursorAt] == "0" {
			return distinct(found)
		}
	}
	return []string{"an iteration that does not end"}
}

// judgeStoredDistances allows for the last bits of a distance, which follow the C library's sine
// and cosine. No reply shows them, but the scores that STOREDIST writes do.
func judgeStoredDistances(t *turn, _, _ resp.Value) bool {
	key := t.words[1]
	if t.words[0] != "geosearchstore" {
		key = t.words[min(generate.After(t.words, "storedist"), len(t.words)-1)]
	}
	stored := t.probe.ask("zrange", key, "0", "-1", "withscores")
	alike := slices.EqualFunc(leaves(stored[reference].reply()), leaves(stored[subject].reply()), func(a, b string) bool {
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(b, 64)
		return a == b || errX == nil && errY == nil && math.Abs(x-y) <= 1e-13*x
	})
	if alike && !stored.identical() && t.probe.ask("object", "encoding", key).identical() {
		t.probe.ask("del", key)
	}
	return t.got.identical()
}
