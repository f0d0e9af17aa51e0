package difftest

import (
	"slices"
	"strings"
	"time"

	"redisim/engine"
	"redisim/engine/difftest/generate"
	"redisim/engine/resp"
	"redisim/engine/version"
)

// game is one episode, played on both sides in lockstep.
type game struct {
	*tester
	// thorough compares a key's contents after each write, and not only at the end.
	thorough bool

	started  time.Time
	clients  [generate.Clients]*pair
	probe    probe
	played   []generate.Step
	found    []*Difference
	apart    bool // the sides may no longer hold the same data
	locked   bool // a password may have been set
	clockIDs bool // a stream has an ID that came from the clock
	// succeeded is told of each command that was no error.
	succeeded func(words []string)
}

// play gives the differences that an episode shows. An error means that no test is possible.
func (g *game) play(steps []generate.Step) (err error) {
	for _, target := range g.targets {
		if err := target.Reset(); err != nil {
			return err
		}
	}
	defer g.noteFailure()
	g.started = time.Now()
	g.probe = newProbe(g.targets)
	for _, step := range steps {
		if g.step(step); g.apart {
			return nil
		}
	}
	if !g.thorough {
		g.inspect("0", g.keys, true)
	}
	return nil
}

func (g *game) noteFailure() {
	switch failure := recover().(type) {
	case nil:
	case sideFailure:
		var said answers
		said[failure.side].frames = []resp.Value{{Kind: resp.Error, Text: failure.err.Error()}}
		g.differ([2]Aspect{RealFailure, Failure}[failure.side], said, nil)
	default:
		panic(failure)
	}
}

// client gives a client that can take a command. One that waits hangs up, and a new one comes.
func (g *game) client(number int) *pair {
	if old := g.clients[number]; old != nil && old.waitingOn != nil {
		old.close()
		g.clients[number] = nil
	}
	if g.clients[number] == nil {
		g.clients[number] = connect(g.targets)
	}
	return g.clients[number]
}

func (g *game) step(step generate.Step) {
	client, words := g.client(step.Client), step.Words
	g.probe.prepare(client.db, words)
	if !g.fits(client, words) {
		return
	}
	g.played = append(g.played, step)
	g.locked = g.locked || slices.Contains(words, "set") && slices.Contains(words, "requirepass")
	turn := g.newTurn(client, words)
	turn.got = client.run(words)
	reply := turn.got[reference].reply()
	client.follow(words, reply)
	if client.listening && !client.inMulti {
		client.drain(&turn.got)
	}
	if !turn.agrees() {
		g.differ(Reply, turn.got, nil)
		g.apart = turn.mayHaveChanged()
	}
	if reply.Kind != resp.Error && reply.Text != "QUEUED" && g.succeeded != nil {
		g.succeeded(words)
	}
	if !g.apart && !client.inMulti {
		g.afterwards(turn)
	}
}

// fits reports whether a command has an outcome that can be compared, in the client's state.
func (g *game) fits(client *pair, words []string) bool {
	rule := ruleFor(words)
	switch inner := generate.Relayed(words); {
	case g.locked && len(words) > 10:
		return false // Real Redis hangs up on a long command from a client that needs a password.
	case client.listening && g.probe.listening && g.Version.Has(version.OwnMessagesFirst):
		return subscribes(words) && !client.inMulti // Real Redis would write notifications into the middle of a reply.
	case inner != nil && inner[0] == "xinfo" && strings.Contains(words[1], "setresp"):
		return false // A nil in a Lua table shifts the other keys, and redisim does not model that order.
	case inner != nil:
		rule = ruleFor(inner)
		return rule.align == nil && !rule.looksAtData() && !subscribes(inner)
	case client.inMulti && subscribes(words):
		return len(words) == 2 // Any other count of replies breaks EXEC's array.
	case client.inMulti && (words[0] == "auth" || words[0] == "hello" && len(words) > 2):
		return false // Real Redis leaves a refused password's reply out of EXEC's array.
	case client.inMulti:
		return !rule.looksAtData() && !generate.Brief(words)
	case rule.needs != nil:
		return rule.needs(&g.probe, words)
	}
	return !client.listening || !generate.Of(words).Has(engine.Blocking)
}

// afterwards compares all that a command did besides replying.
func (g *game) afterwards(t *turn) {
	if generate.Brief(t.words) {
		time.Sleep(4 * time.Millisecond)
	}
	touched := slices.Concat(append(t.queue, t.words)...)
	keys := slices.DeleteFunc(slices.Clone(g.keys), func(key string) bool { return !slices.Contains(touched, key) })
	g.inspect(t.client.db, keys, g.thorough && t.mayHaveChanged())
	// SORT looks keys up in hash order.
	if events, same := g.probe.sameEvents(!strings.HasPrefix(t.words[0], "sort")); !same && !g.apart {
		g.differ(Events, events, nil)
	}
	for _, other := range g.clients {
		if other != nil && other != t.client && !g.apart {
			g.attend(other)
		}
	}
}

// attend compares what has come for a client that waits or listens.
func (g *game) attend(other *pair) {
	t := g.newTurn(other, []string{"ping"})
	switch {
	case other.waitingOn != nil:
		t = g.newTurn(other, other.waitingOn)
		if t.got = other.receiveUnlessWaiting(); t.got[reference].frames != nil {
			other.waitingOn = nil
		}
	case other.listening && !other.inMulti:
		other.drain(&t.got)
	}
	if !t.agrees() {
		g.differ(OtherClient, t.got, nil)
		g.apart = true
	}
}

// inspect compares the encodings of keys, and perhaps the contents.
func (g *game) inspect(db string, keys []string, contents bool) {
	g.probe.prepare(db, nil)
	for i, encodings := range g.probe.encodings(keys) {
		if !encodings.identical() && !g.apart {
			g.differ(Encoding, encodings, []string{"object", "encoding", keys[i]})
			g.apart = true
		}
		if contents && !g.apart && encodings[reference].reply().Kind != resp.Null {
			g.compareContents(keys[i])
		}
	}
}

func (g *game) compareContents(key string) {
	for _, words := range g.probe.readers(key) {
		t := g.newTurn(g.probe.pair, words)
		if t.got = g.probe.ask(words...); !t.agrees() {
			g.differ(Contents, t.got, words)
			g.apart = true
			return
		}
	}
}

func (g *game) differ(aspect Aspect, got answers, question []string) {
	if got.differOnlyInEvents() {
		aspect = Events // A client of the episode has subscribed to them.
	}
	steps := slices.Clone(g.played)
	g.found = append(g.found, &Difference{Aspect: aspect, Steps: steps, question: question, got: got})
}
