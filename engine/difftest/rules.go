package difftest

import (
	"reflect"
	"slices"
	"strings"

	"redisim/engine"
	"redisim/engine/difftest/generate"
	"redisim/engine/resp"
)

// rule says when two replies that are not the same bytes are both right.
type rule struct {
	// align rewrites the parts of the two replies that may differ, so that they come out equal.
	align func(t *turn, want, got *resp.Value)
	// judge looks at the data to decide, and brings the sides back in step after a write. It cannot
	// do so in the middle of a transaction or a script, so its commands stay out of those.
	judge func(t *turn, want, got resp.Value) bool
	// needs says whether the command is fit to send, given the data. It has the same limit as judge.
	needs func(p *probe, words []string) bool
}

func (r rule) looksAtData() bool { return r.judge != nil || r.needs != nil }

func ruleFor(words []string) rule {
	switch generate.Of(words).Name {
	case "lcs":
		return rule{needs: shortStrings}
	case "zlexcount", "zrangebylex", "zrevrangebylex", "zremrangebylex":
		return rule{needs: orderedByName}
	case "zrange", "zrangestore":
		if generate.Has(words, "bylex") {
			return rule{needs: orderedByName}
		}
	case "keys", "pubsub channels", "pubsub shardchannels":
		return rule{align: anyOrder(1)}
	case "smembers", "hkeys", "hvals", "sinter":
		return rule{align: hashOrder(1)}
	case "hgetall":
		return rule{align: hashOrder(2)}
	case "sunion", "sdiff":
		return rule{align: temporarySetOrder}
	case "scan", "sscan", "hscan", "zscan":
		return rule{judge: judgeScan}
	case "srandmember", "hrandfield", "zrandmember", "randomkey":
		return rule{judge: judgeDraw}
	case "spop":
		return rule{judge: judgePop}
	case "sinterstore", "sunionstore", "sdiffstore":
		return rule{judge: judgeSetStore}
	case "sort", "sort_ro":
		return rule{judge: judgeSort}
	case "georadius", "georadiusbymember", "geosearchstore":
		if generate.Has(words, "storedist") {
			return rule{judge: judgeStoredDistances}
		}
	case "hincrbyfloat":
		if strings.Contains(strings.ToLower(words[len(words)-1]), "inf") {
			return rule{needs: keyExists}
		}
	case "xadd":
		if generate.Has(words, "idmp") || generate.Has(words, "idmpauto") {
			return rule{needs: idsLeft}
		}
	case "exec":
		return rule{align: alignEach}
	case "hello", "client id":
		return rule{align: anyClientID}
	case "config get":
		return rule{align: anyOrder(2)}
	}
	if strings.HasSuffix(generate.Of(words).Name, " help") {
		return rule{align: ownWords}
	}
	return rule{align: clockRule(words)}
}

// turn is one command and what came of it.
type turn struct {
	*game
	client *pair
	words  []string
	queue  [][]string // what the client had queued before
	rule   rule
	got    answers
	// hashed: before the command, a key that it names was a hash table, whose order is by chance.
	hashed bool
}

func (g *game) newTurn(client *pair, words []string) *turn {
	t := &turn{game: g, client: client, words: words, queue: client.queue, rule: ruleFor(words)}
	if t.rule.judge != nil && generate.Of(words).Has(engine.Write) {
		t.hashed = t.namesHashTable()
	}
	return t
}

func (t *turn) namesHashTable() bool {
	return slices.ContainsFunc(t.words[1:], func(word string) bool {
		return slices.Contains(t.keys, word) && t.probe.encoding(word) == "hashtable"
	})
}

// mayHaveChanged is false for a command that surely left the data and the client as they were.
func (t *turn) mayHaveChanged() bool {
	if t.got[reference].failed() && t.got[subject].failed() && t.words[0] != "exec" {
		return false
	}
	return !generate.Of(t.words).Has(engine.ReadOnly) || t.client.inMulti || t.client.waitingOn != nil ||
		len(t.got[reference].frames) != len(t.got[subject].frames)
}

func (t *turn) agrees() bool {
	want, got := t.got[reference], t.got[subject]
	failed := want.failed() || got.failed()
	switch {
	case t.rule.judge != nil && !failed && (!t.got.identical() || generate.Of(t.words).Has(engine.Write)):
		return t.rule.judge(t, want.reply(), got.reply())
	case t.got.identical():
		return true
	case len(want.frames) != len(got.frames) || reflect.DeepEqual(want.frames, got.frames):
		return false // The second case is a nil string against a nil array.
	}
	wanted, gotten := t.comparable(want.frames), t.comparable(got.frames)
	if at := want.replyAt(); t.rule.align != nil && !failed {
		t.rule.align(t, &wanted[at], &gotten[at])
	}
	return reflect.DeepEqual(wanted, gotten)
}

// comparable copies frames without the differences that any of them may have.
func (t *turn) comparable(frames []resp.Value) []resp.Value {
	copied := t.maskClockIDs(resp.Value{Elements: frames}).Elements
	if t.client.listening {
		sortSubscriptions(copied)
	}
	return copied
}

// alignEach applies to each part of EXEC's reply the rule of its command.
func alignEach(t *turn, want, got *resp.Value) {
	for i, words := range t.queue[:min(len(t.queue), len(want.Elements), len(got.Elements))] {
		if align := ruleFor(words).align; align != nil {
			align(&turn{game: t.game, words: words, hashed: true}, &want.Elements[i], &got.Elements[i])
		}
	}
}

// ownWords keeps only the heading of a HELP, since redisim describes the subcommands itself.
func ownWords(_ *turn, want, got *resp.Value) {
	for _, reply := range []*resp.Value{want, got} {
		reply.Elements = reply.Elements[:min(1, len(reply.Elements))]
	}
}

func anyClientID(_ *turn, want, got *resp.Value) {
	for _, reply := range []*resp.Value{want, got} {
		if reply.Kind == resp.Int {
			reply.Text = "id"
		}
		for _, id := range fields(reply, "id") {
			id.Text = "id"
		}
		for _, modules := range fields(reply, "modules") {
			modules.Elements = nil
		}
	}
}

// fields finds, at any depth, the values that follow one of the names.
func fields(v *resp.Value, names ...string) (found []*resp.Value) {
	for i := range v.Elements {
		if i%2 == 1 && slices.Contains(names, v.Elements[i-1].Text) {
			found = append(found, &v.Elements[i])
		}
		found = append(found, fields(&v.Elements[i], names...)...)
	}
	return found
}

// anyOrder takes the elements in groups, such as a field and its value.
func anyOrder(group int) func(*turn, *resp.Value, *resp.Value) {
	return func(_ *turn, want, got *resp.Value) {
		for _, reply := range []*resp.Value{want, got} {
			groups := slices.SortedFunc(slices.Chunk(reply.Elements, group), func(a, b []resp.Value) int {
				return strings.Compare(a[0].Text, b[0].Text)
			})
			reply.Elements = slices.Concat(groups...)
		}
	}
}

// hashOrder allows any order only where a hash table gives it. A compact encoding has one order.
func hashOrder(group int) func(*turn, *resp.Value, *resp.Value) {
	return func(t *turn, want, got *resp.Value) {
		if t.hashed || t.namesHashTable() {
			anyOrder(group)(t, want, got)
		}
	}
}

// temporarySetOrder is for results that Redis collects in a set of their own. Its order is certain
// only when it stays an intset.
func temporarySetOrder(t *turn, want, got *resp.Value) {
	lowered := slices.ContainsFunc(t.played, func(s generate.Step) bool { return slices.Contains(s.Words, "set-max-intset-entries") })
	size := int64(0)
	other := t.hashed || slices.ContainsFunc(t.words[1:], func(key string) bool {
		encoding := t.probe.encoding(key)
		if encoding == "intset" {
			size += t.probe.peek("scard", key).Int()
		}
		return encoding != "intset" && encoding != ""
	})
	if lowered || other || size > 512 {
		anyOrder(1)(t, want, got)
	}
}

// sortSubscriptions orders the names within a run of frames that come from walking a client's or the
// server's table of subscriptions: one message under several patterns, or an UNSUBSCRIBE from all.
func sortSubscriptions(frames []resp.Value) {
	for swapped := true; swapped; {
		swapped = false
		for i := 1; i < len(frames); i++ {
			a, b := frames[i-1].Elements, frames[i].Elements
			if len(a) < 3 || len(a) != len(b) || a[0].Text != b[0].Text || a[1].Text <= b[1].Text {
				continue
			}
			if strings.HasSuffix(a[0].Text, "unsubscribe") || a[0].Text == "pmessage" && reflect.DeepEqual(a[2:], b[2:]) {
				a[1], b[1], swapped = b[1], a[1], true
			}
		}
	}
}
