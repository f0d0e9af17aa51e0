package difftest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"redisim/engine/difftest/generate"
	"redisim/engine/resp"
	"redisim/engine/version"
)

// Aspect says what differs.
type Aspect string

// The aspects that are compared.
const (
	Reply       Aspect = "reply"
	Encoding    Aspect = "encoding"
	Contents    Aspect = "contents"
	Events      Aspect = "notifications"
	OtherClient Aspect = "what another client receives"
	Failure     Aspect = "failure"
	RealFailure Aspect = "failure of real Redis"
)

// Difference is one way in which the sides disagree, with the steps that show it.
type Difference struct {
	Aspect Aspect
	Steps  []generate.Step
	// Count says how often it was met.
	Count int
	// Unsteady: it did not show again when its episode was played again.
	Unsteady bool

	question []string // what the tester asked to see it, if that is not the last step
	got      answers
}

// command names the last step's command, or the one that it relays.
func (d *Difference) command() string {
	if len(d.Steps) == 0 {
		return "connecting"
	}
	return generate.Of(d.Steps[len(d.Steps)-1].Words).Name
}

// particulars are the parts of an error that repeat what the command said.
var particulars = regexp.MustCompile("'[^']*'|`[^`]*`|\\d+|: .*")

// signature is the same for differences that probably have one cause.
func (d *Difference) signature() string {
	parts := []string{d.command() + ":", string(d.Aspect)}
	for _, side := range d.got {
		switch reply := side.reply(); {
		case d.Aspect == Encoding:
			parts = append(parts, reply.Text)
		case reply.Kind == resp.Error:
			line, _, _ := strings.Cut(reply.Text, "\n")
			parts = append(parts, particulars.ReplaceAllString(line, ""))
		case d.Aspect == Reply && !d.got[reference].failed() && !d.got[subject].failed():
			parts = append(parts, string(reply.Kind))
		}
	}
	return strings.Join(parts, " ")
}

// tutorialCommands are those whose successful replies are exact under every version.
const tutorialCommands = `del exists expire keys move object|encoding ttl type unlink config|set config|get
	dbsize flushall flushdb select
	append decr decrby get getrange getset incr incrby incrbyfloat mget mset msetnx psetex set setex setnx setrange strlen
	hdel hexists hget hgetall hincrby hincrbyfloat hkeys hlen hmget hmset hscan hset hsetnx hstrlen hvals
	blpop brpop lindex linsert llen lpop lpush lpushx lrange lrem lset ltrim rpop rpoplpush rpush rpushx
	sadd scard sdiff sdiffstore sinter sinterstore sismember smembers smove spop srandmember srem sunion sunionstore
	bzpopmax zadd zcard zcount zincrby zinterstore zmpop zpopmax zpopmin zrange zrangebyscore zrank zrem zremrangebyrank
	zremrangebyscore zrevrange zrevrangebyscore zrevrank zscore zunionstore geoadd geodist geohash geopos georadius geosearch
	bitcount bitfield bitop getbit setbit xack xadd xdel xgroup|create xinfo|stream xinfo|groups xinfo|consumers
	xlen xpending xrange xread xreadgroup xrevrange xtrim auth pfadd pfcount pfmerge publish subscribe`

// counts reports whether the difference breaks the promise for a version. The newest version allows
// none. The others allow none in encodings, or in a successful reply of the tutorials' commands.
func (d *Difference) counts(v version.Version) bool {
	switch {
	case d.Aspect == RealFailure:
		return false
	case v == version.V88, d.Aspect == Encoding, d.Aspect == Failure:
		return true
	case d.Aspect == Events, d.got[reference].failed(), d.got[reference].reply().Text == "QUEUED":
		return false
	}
	return slices.Contains(strings.Fields(tutorialCommands), strings.ReplaceAll(d.command(), " ", "|"))
}

// String gives the steps as a script, and then what each side said.
func (d *Difference) String() string {
	const mostSteps = 12
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s (met %d times)\n", strings.ToUpper(d.command()), d.Aspect, d.Count)
	if d.Unsteady {
		text.WriteString("  It did not show again on a replay.\n")
	}
	if len(d.Steps) > mostSteps {
		fmt.Fprintf(&text, "  (%d steps before these)\n", len(d.Steps)-mostSteps)
	}
	for _, step := range d.Steps[max(0, len(d.Steps)-mostSteps):] {
		fmt.Fprintf(&text, "  %c> %s\n", 'A'+step.Client, showWords(step.Words))
	}
	if d.question != nil {
		fmt.Fprintf(&text, "  ?> %s\n", showWords(d.question))
	}
	want, got := excerpts(d.got[reference].String(), d.got[subject].String())
	if want == got {
		want, got = excerpts(fmt.Sprintf("%q", d.got[reference].wire), fmt.Sprintf("%q", d.got[subject].wire))
	}
	fmt.Fprintf(&text, "  redis:   %s\n  redisim: %s\n", want, got)
	return text.String()
}

func (a answer) String() string {
	if len(a.frames) == 0 {
		return "(nothing)"
	}
	texts := make([]string, len(a.frames))
	for i, frame := range a.frames {
		texts[i] = frame.String()
	}
	return strings.Join(texts, ", ")
}

func showWords(words []string) string {
	const mostWords, longWord = 24, 30
	var shown []string
	for i, word := range words {
		switch {
		case i == mostWords-4 && len(words) > mostWords:
			shown = append(shown, fmt.Sprintf("(%d more)", len(words)-mostWords))
			fallthrough
		case i >= mostWords-4 && i < len(words)-4:
		case len(word) > longWord && strings.Trim(word, word[:1]) == "":
			shown = append(shown, fmt.Sprintf("%q*%d", word[:1], len(word)))
		default:
			shown = append(shown, resp.Quote(word))
		}
	}
	return strings.Join(shown, " ")
}

// excerpts cuts two long texts down to the place where they part.
func excerpts(a, b string) (string, string) {
	const before, width = 80, 400
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	cut := func(text string) string {
		if same > before && max(len(a), len(b)) > width {
			text = "..." + text[same-before:]
		}
		if len(text) > width {
			text = text[:width] + "..."
		}
		return strings.ToValidUTF8(text, "")
	}
	return cut(a), cut(b)
}
