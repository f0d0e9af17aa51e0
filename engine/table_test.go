package engine

import (
	"slices"
	"strings"
	"testing"

	"redisim/engine/resp"
	"redisim/engine/version"
)

// leafCommands lists the rows that run: commands without subcommands, and subcommands.
func leafCommands() (leaves []*Command) {
	for _, command := range Commands() {
		if command.run != nil {
			leaves = append(leaves, command)
		}
		for i := range command.Subcommands {
			if sub := &command.Subcommands[i]; sub.Simulated() {
				leaves = append(leaves, sub)
			}
		}
	}
	return leaves
}

func TestEveryExampleRunsItsCommandOnEveryVersion(t *testing.T) {
	for _, command := range leafCommands() {
		if command.Group == "cluster" || command.Name == "config|rewrite" || strings.HasSuffix(command.Name, "|kill") && command.Group == "scripting" { // these can only fail
			continue
		}
		if command.Summary.EN == "" || command.Summary.ZH == "" || command.Complexity == "" {
			t.Errorf("%s lacks a summary or its complexity", command.Name)
		}
		for _, v := range version.All {
			c := newTestEngine(v).NewClient()
			if play(t, c, command.Example); c.LastCommand() != command || c.Waiting() {
				t.Errorf("the example of %s does not end with a reply to it on %s", command.Name, v)
			}
		}
	}
}

func TestUnknownAndUnsimulatedCommands(t *testing.T) {
	playOn(t, version.V30, `nope a => (error) ERR unknown command 'nope'`)
	playOn(t, version.V62, `object nope => (error) ERR Unknown subcommand or wrong number of arguments for 'nope'. Try OBJECT HELP.`)
	playOn(t, version.V88, `
		nope => (error) ERR unknown command 'nope'
		object encoding => (error) ERR wrong number of arguments for 'object|encoding' command
		object nope => (error) ERR unknown subcommand 'nope'. Try OBJECT HELP.
		DUMP k => (error) ERR redisim does not simulate 'dump'
		cluster info => (error) ERR This instance has cluster support disabled`)
	if got := newTestEngine(version.V62).NewClient().Do("nope", "a").Text; got != "ERR unknown command `nope`, with args beginning with: `a`, " {
		t.Errorf("6.2 answers %q", got)
	}
}

func TestRefusalNamesWhatAVersionLacks(t *testing.T) {
	for _, test := range []struct {
		v          version.Version
		line, want string
	}{
		{version.V62, "zmpop 1 z min", "ZMPOP 7.0"},
		{version.V62, "set k v nx get", "SET NX GET 7.0"},
		{version.V62, "set k get", " "},
		{version.V30, "set k v keepttl", "SET KEEPTTL 6.0"},
		{version.V30, "hset h a 1 b 2", "HSET [field value ...] 4.0"},
		{version.V30, "hset h a 1", " "},
		{version.V70, "expire k 1 nx", " "},
	} {
		args := argsOf(test.line)
		if got, _ := LookupArgs(args).RefusalIn(test.v, args); got.What+" "+got.Since != test.want {
			t.Errorf("%s on %s: %v, want %q", test.line, test.v, got, test.want)
		}
	}
}

func argsOf(line string) (args [][]byte) {
	for word := range strings.FieldsSeq(line) {
		args = append(args, []byte(word))
	}
	return args
}

func TestAFaultInAHandlerIsAnErrorAndTheDataStays(t *testing.T) {
	c := newTestEngine(version.Default).NewClient()
	play(t, c, "set k v")
	c.call(&Command{Name: "broken", run: func(c *Client, _ [][]byte) error {
		c.Out.Array(2)
		panic("on purpose")
	}}, argsOf("broken"))
	if reply, _, _ := resp.Decode(c.Out.Bytes); reply.Text != FaultPrefix+" in 'broken': on purpose" {
		t.Errorf("the reply is %s", reply)
	}
	play(t, c, `get k => "v"`)
}

func TestSimpleCommandsAllocateNothing(t *testing.T) {
	e := newTestEngine(version.Default)
	e.Listen(func(*Event) {})
	c := e.NewClient()
	for _, line := range []string{"set k hello", "get k", "set t hello ex 100", "incr n", "hset h f v", "hget h f", "hget none f", "zscore none m", "incrbyfloat x 0"} {
		args := argsOf(line)
		if allocations := testing.AllocsPerRun(50, func() { c.Out.Bytes = c.Out.Bytes[:0]; c.Exec(args) }); allocations > 0 {
			t.Errorf("%s allocates %v times", line, allocations)
		}
	}
}

func TestEveryWriteSaysHowItUsesItsKeys(t *testing.T) {
	for _, command := range commandTable().rows {
		// Redis itself calls XREADGROUP's use of its keys a read.
		if command.Has(Write) && slices.Equal(command.keyUses(), []string{"RO access"}) && command.Name != "xreadgroup" {
			t.Errorf("%s has no uses in its row", command.Name)
		}
	}
}
