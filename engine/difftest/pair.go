package difftest

import (
	"bytes"
	"slices"
	"strings"

	"redisim/engine"
	"redisim/engine/difftest/generate"
	"redisim/engine/resp"
)

// The two sides, as indexes.
const (
	reference = iota
	subject
)

// answer is all that one client received from one side: replies, messages or nothing.
type answer struct {
	wire   []byte
	frames []resp.Value
}

// replyAt finds the reply among the messages. A subscription is answered by a message.
func (a answer) replyAt() int {
	return max(0, slices.IndexFunc(a.frames, func(frame resp.Value) bool { return frame.Kind != resp.Push }))
}

func (a answer) reply() resp.Value {
	if len(a.frames) == 0 {
		return resp.Value{}
	}
	return a.frames[a.replyAt()]
}

func (a answer) failed() bool { return a.reply().Kind == resp.Error }

// answers holds one for each side.
type answers [2]answer

func (a answers) identical() bool { return bytes.Equal(a[reference].wire, a[subject].wire) }

func (a answers) differOnlyInEvents() bool {
	others := a
	for side := range others {
		others[side].frames = slices.DeleteFunc(slices.Clone(a[side].frames), func(frame resp.Value) bool {
			return len(frame.Elements) == 4 && strings.HasPrefix(frame.Elements[2].Text, "__key")
		})
	}
	return a[reference].String() != a[subject].String() && others[reference].String() == others[subject].String()
}

// sideFailure is the panic that ends an episode when a side crashes, hangs or breaks the protocol.
type sideFailure struct {
	side int
	err  error
}

func check(side int, err error) {
	if err != nil {
		panic(sideFailure{side, err})
	}
}

// pair is the same client on both sides, with the state that decides how to read from it.
type pair struct {
	sides     [2]Client
	db        string
	listening bool // it has subscribed, so messages may come at any time
	inMulti   bool
	queue     [][]string // the commands that EXEC will run
	waitingOn []string   // the command that has blocked
}

func connect(targets [2]Target) *pair {
	p := &pair{db: "0"}
	for side, target := range targets {
		client, err := target.Connect()
		check(side, err)
		p.sides[side] = client
	}
	return p
}

func (p *pair) close() {
	for side, client := range p.sides {
		check(side, client.Close())
	}
}

func (p *pair) send(words ...string) {
	for _, client := range p.sides {
		client.Send(words...)
	}
}

// receive adds one frame to an answer.
func (p *pair) receive(side int, into *answer) resp.Value {
	wire, err := p.sides[side].ReceiveBytes()
	check(side, err)
	frame, _, err := resp.Decode(wire)
	check(side, err)
	into.wire, into.frames = append(into.wire, wire...), append(into.frames, frame)
	return frame
}

// receiveReply reads up to a reply, past the messages that come before it.
func (p *pair) receiveReply(side int) (got answer) {
	for {
		if p.receive(side, &got).Kind != resp.Push {
			return got
		}
	}
}

// receiveUnlessWaiting gives an empty answer for a side on which the client is blocked.
func (p *pair) receiveUnlessWaiting() (got answers) {
	for side, client := range p.sides {
		waiting, err := client.Waiting()
		if check(side, err); !waiting {
			p.receive(side, &got[side])
		}
	}
	return got
}

// drain adds all that has come for a listener. A PING marks the end.
func (p *pair) drain(into *answers) {
	const mark = "end of messages"
	p.send("ping", mark)
	for side := range p.sides {
		for {
			before := into[side]
			frame := p.receive(side, &into[side])
			if strings.HasPrefix(frame.Text, "NOAUTH") || slices.Contains(leaves(frame), mark) {
				into[side] = before
				break
			}
		}
	}
}

// run gives one command to both sides.
func (p *pair) run(words []string) (got answers) {
	p.send(words...)
	p.listening = p.listening || subscribes(words)
	switch {
	case p.inMulti:
		return answers{p.receiveReply(reference), p.receiveReply(subject)}
	case generate.Of(words).Has(engine.Blocking) && !generate.Brief(words):
		return p.receiveUnlessWaiting()
	}
	for side := range p.sides {
		p.receive(side, &got[side])
	}
	return got
}

func subscribes(words []string) bool { return strings.HasSuffix(words[0], "subscribe") }

// follow updates the client's state from the reference's reply.
func (p *pair) follow(words []string, reply resp.Value) {
	name, queued := words[0], p.queue
	switch {
	case reply.Kind == 0:
		p.waitingOn = words
	case p.inMulti && reply.Text == "QUEUED":
		p.queue = append(p.queue, words)
	case name == "exec" && (reply.Kind != resp.Error || strings.HasPrefix(reply.Text, "EXECABORT")):
		p.inMulti, p.queue = false, nil
		for i, element := range reply.Elements[:min(len(queued), len(reply.Elements))] {
			p.follow(queued[i], element)
		}
	case reply.Kind == resp.Error:
	case name == "multi":
		p.inMulti = true
	case name == "select":
		p.db = words[1]
	case name == "reset":
		p.db = "0"
		fallthrough
	case name == "discard":
		p.inMulti, p.queue = false, nil
	}
}

// leaves gives the texts of a reply's simple parts, in order.
func leaves(v resp.Value) (texts []string) {
	if !v.Kind.IsAggregate() {
		return []string{v.Text}
	}
	for _, element := range v.Elements {
		texts = append(texts, leaves(element)...)
	}
	return texts
}
