package engine

import (
	"cmp"
	"errors"
	"fmt"

	"redisim/engine/internal/num"
	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

var (
	errNoGroupOption = errors.New("ERR Missing GROUP option for XREADGROUP")
	errMinIdleNotInt = errors.New("ERR min-idle-time is not an integer or out of range")
	errStreamGone    = errors.New("UNBLOCKED the stream key no longer exists")
	errGroupGone     = errors.New("NOGROUP the consumer group this client was blocked on no longer exists")
	errMinIdleBelow0 = errors.New("ERR min-idle-time must be a positive integer")
	errNewNeedsGroup = errors.New("ERR The > ID can be specified only when calling XREADGROUP using the GROUP <group> <consumer> option.")
)

// streamRead holds the arguments of XREAD or XREADGROUP.
type streamRead struct {
	grouped, hasGroup     bool
	group, consumer       []byte
	count                 int
	blocks, noAck, claims bool
	until, minIdle        int64
	names, ids            [][]byte
}

// open reads the arguments and appends each stream to sources.
func (r *streamRead) open(c *Client, args [][]byte, sources []source) ([]source, error) {
	err := r.parse(c, args[1:])
	first, end, single := c.servedFrom(r.names)
	r.names, r.ids = r.names[first:end], r.ids[first:end]
	for i := 0; err == nil && i < len(r.names); i++ {
		var from source
		if r.grouped {
			from, err = c.groupSource(r.names[i], r.group, r.ids[i])
		} else {
			from, err = c.plainSource(r.names[i], r.ids[i])
		}
		sources = append(sources, from)
	}
	if err != nil && single && r.grouped {
		err = sources[0].loss()
	}
	return sources, err
}

// loss tells a blocked consumer what has gone, in the versions that do not run its command again.
func (from source) loss() error {
	if from.stream == nil || !from.key.exists() {
		return errStreamGone
	}
	return errGroupGone
}

func (c *Client) plainSource(name, id []byte) (from source, err error) {
	if from.stream, err = find[types.Stream](c, name); err != nil {
		return from, err
	}
	switch word := string(id); {
	case word == ">":
		err = errNewNeedsGroup
	case word != "$" && word != "+":
		from.after, err = parseID(id)
	case from.stream == nil:
	case word == "$":
		from.after = from.stream.Log.History().Last
	default:
		if last, found := from.stream.Log.Edge(true); found {
			from.after = last.ID.Prev()
		}
	}
	return from, err
}

func (c *Client) groupSource(name, group, id []byte) (from source, err error) {
	if from.openGroup, err = c.useGroup(name, group); err != nil {
		return from, err
	}
	switch {
	case from.group == nil:
		err = fmt.Errorf("%w in XREADGROUP with GROUP option", noKeyOrGroup(name, group))
	case string(id) == ">":
		from.after = stream.MaxID
	case string(id) == "$" || string(id) == "+":
		err = fmt.Errorf("ERR The %[1]c ID is meaningless in the context of XREADGROUP: you want to read the history "+
			"of this consumer by specifying a proper ID, or use the > ID to get new messages. "+
			"The %[1]c ID would just return an empty result set.", id[0])
	default:
		from.after, err = parseID(id)
	}
	return from, err
}

func (r *streamRead) parse(c *Client, w words) error {
	r.count = everyEntry
	for !w.takeBefore("streams", 1) {
		if err := r.takeOption(c, &w); err != nil {
			return err
		}
	}
	switch {
	case len(w)%2 == 1:
		return r.unbalanced(c.engine.Version())
	case r.grouped && !r.hasGroup:
		return errNoGroupOption
	}
	r.names, r.ids = w[:len(w)/2], w[len(w)/2:]
	return nil
}

func (r *streamRead) takeOption(c *Client, w *words) (err error) {
	switch {
	case w.takeBefore("count", 1):
		count, err := parseInt(w.next())
		r.count = cmp.Or(int(max(count, 0)), everyEntry)
		return err
	case w.takeBefore("group", 2):
		r.hasGroup, r.group, r.consumer = true, w.next(), w.next()
		return r.onlyGrouped("GROUP")
	case w.takeBefore("block", 1):
		if r.blocks = true; c.scripted && c.engine.Version().Has(version.ScriptsCannotBlockReads) {
			return fmt.Errorf("ERR %s command is not allowed with BLOCK option from scripts", c.engine.running.args[0])
		}
		r.until, err = c.parseTimeoutMillis(w.next())
		return err
	case w.take("noack"):
		r.noAck = true
		return r.onlyGrouped("NOACK")
	case w.takeBefore("claim", 1):
		if r.minIdle, r.claims = num.ParseInt(w.next()); !r.claims {
			err = errMinIdleNotInt
		} else if r.minIdle < 0 {
			err = errMinIdleBelow0
		}
		return cmp.Or(r.onlyGrouped("CLAIM"), err)
	}
	return errSyntax
}

func (r *streamRead) unbalanced(v version.Version) error {
	name, wanted := "'xread'", "an ID or '$'"
	switch {
	case v.Has(version.OneUnbalancedError):
		name = "XREAD"
	case r.grouped:
		name, wanted = "'xreadgroup'", "an ID or '>'"
	case v.Has(version.UnbalancedNamesPlus):
		wanted = "an ID, '+', or '$'"
	}
	return fmt.Errorf("ERR Unbalanced %s list of streams: for each stream key %s must be specified.", name, wanted)
}

func (r *streamRead) onlyGrouped(option string) error {
	if r.grouped {
		return nil
	}
	return fmt.Errorf("ERR The %s option is only supported by XREADGROUP. You called XREAD instead.", option)
}
