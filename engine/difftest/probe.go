package difftest

import (
	"slices"
	"strings"

	"redisim/engine/resp"
)

// probe is the tester's own client. It speaks RESP3, so it can ask about keys while it listens to
// keyspace notifications.
type probe struct {
	*pair
	events answers
}

func newProbe(targets [2]Target) probe {
	p := probe{pair: connect(targets)}
	p.ask("hello", "3")
	return p
}

// prepare moves to a client's database, and starts to listen if its command turns notifications on.
func (p *probe) prepare(db string, words []string) {
	if db != p.db {
		p.db = db
		p.ask("select", db)
	}
	if !p.listening && slices.Contains(words, "notify-keyspace-events") {
		p.run([]string{"psubscribe", "__key*"})
	}
}

func (p *probe) ask(words ...string) answers {
	p.send(words...)
	return p.replies()
}

func (p *probe) replies() answers { return answers{p.reply(reference), p.reply(subject)} }

func (p *probe) askOne(side int, words ...string) resp.Value {
	p.sides[side].Send(words...)
	return p.reply(side).reply()
}

// reply sets aside the notifications that come before a reply.
func (p *probe) reply(side int) answer {
	for {
		var got answer
		frame := p.receive(side, &got)
		if frame.Kind != resp.Push {
			return got
		}
		texts, events := leaves(frame), &p.events[side]
		event := resp.Value{Kind: resp.Bulk, Text: strings.Join(texts[min(2, len(texts)):], " ")}
		events.frames = append(events.frames, event)
	}
}

// sameEvents compares the notifications since the last call.
func (p *probe) sameEvents(misses bool) (events answers, same bool) {
	events, p.events = p.events, answers{}
	for side := range events {
		events[side].frames = slices.DeleteFunc(events[side].frames, func(event resp.Value) bool {
			return !misses && strings.Contains(event.Text, "keymiss")
		})
	}
	return events, events[reference].String() == events[subject].String()
}

// encodings also takes in all notifications that are on their way.
func (p *probe) encodings(keys []string) []answers {
	for _, key := range keys {
		p.send("object", "encoding", key)
	}
	if p.listening { // What the probe itself sets off comes after its reply.
		p.send("ping")
	}
	all := make([]answers, len(keys))
	for i := range all {
		all[i] = p.replies()
	}
	if p.listening {
		p.replies()
	}
	return all
}

func (p *probe) encoding(key string) string {
	return p.askOne(reference, "object", "encoding", key).Text
}

// peek asks the reference a question that the subject gets too, since a miss sends a notification.
func (p *probe) peek(words ...string) resp.Value { return p.ask(words...)[reference].reply() }

// readers gives the commands that show all that a key holds.
func (p *probe) readers(key string) [][]string {
	read := []string{"get", key}
	switch p.peek("type", key).Text {
	case "hash":
		read = []string{"hgetall", key}
	case "list":
		read = []string{"lrange", key, "0", "-1"}
	case "set":
		read = []string{"smembers", key}
	case "zset":
		read = []string{"zrange", key, "0", "-1", "withscores"}
	case "stream":
		read = []string{"xinfo", "stream", key, "full", "count", "0"}
	}
	return [][]string{read, {"pttl", key}}
}

// shortStrings reports whether LCS, whose cost is the product of two lengths, would be quick.
func shortStrings(p *probe, words []string) bool {
	return !slices.ContainsFunc(words[1:min(3, len(words))], func(key string) bool { return p.peek("strlen", key).Int() > 500 })
}

// orderedByName is false for a skip list whose members are not in the order of their names. Redis
// leaves a range by name undefined there, and its reply follows the random heights of the nodes.
func orderedByName(p *probe, words []string) bool {
	return !slices.ContainsFunc(words[1:min(3, len(words))], func(key string) bool {
		return p.encoding(key) == "skiplist" && !slices.IsSorted(leaves(p.peek("zrange", key, "0", "-1")))
	})
}

// idsLeft is false for a stream that has used the greatest ID. XADD IDMP fails there, and yet Redis
// counts its producer, whereas in redisim a failed command changes nothing.
func idsLeft(p *probe, words []string) bool {
	const greatest = "18446744073709551615-18446744073709551615"
	return !slices.Contains(leaves(p.peek("xinfo", "stream", words[1])), greatest)
}

// keyExists keeps Redis 6.2 from leaving an empty hash behind when HINCRBYFLOAT refuses infinity.
func keyExists(p *probe, words []string) bool { return p.encoding(words[1]) != "" }
