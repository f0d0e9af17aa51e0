package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/syntax"
	"redisim/engine/version"
)

// realRow is what a real 8.8 says of a command, in COMMAND INFO and COMMAND DOCS.
type realRow struct {
	info []resp.Value
	docs map[string]resp.Value
}

// The places in an answer of COMMAND INFO.
const (
	infoArity       = 1
	infoFlags       = 2
	infoFirstKey    = 3
	infoSubcommands = 9
)

func mapOf(v resp.Value) map[string]resp.Value {
	pairs := map[string]resp.Value{}
	for pair := range slices.Chunk(v.Elements, 2) {
		pairs[pair[0].Text] = pair[1]
	}
	return pairs
}

func wordsOf(v resp.Value) (words []string) {
	for _, element := range v.Elements {
		words = append(words, element.Text)
	}
	return words
}

func realRows(c realredis.Client) map[string]realRow {
	rows := map[string]realRow{}
	var add func(infos resp.Value, docs map[string]resp.Value)
	add = func(infos resp.Value, docs map[string]resp.Value) {
		for _, info := range infos.Elements {
			name := info.Elements[0].Text
			rows[name] = realRow{info.Elements, mapOf(docs[name])}
			add(info.Elements[infoSubcommands], mapOf(rows[name].docs["subcommands"]))
		}
	}
	add(c.Do("COMMAND"), mapOf(c.Do("COMMAND", "DOCS")))
	return rows
}

// realSyntax builds the tree of a list of arguments from COMMAND DOCS.
func realSyntax(kind syntax.Kind, arguments resp.Value) *syntax.Node {
	node := &syntax.Node{Kind: kind}
	for _, argument := range arguments.Elements {
		node.Parts = append(node.Parts, realArgument(mapOf(argument)))
	}
	return node
}

func realArgument(docs map[string]resp.Value) *syntax.Node {
	wrap := func(kind syntax.Kind, parts ...*syntax.Node) *syntax.Node {
		return &syntax.Node{Kind: kind, Parts: parts}
	}
	flags, token := wordsOf(docs["flags"]), &syntax.Node{Kind: syntax.Token, Word: docs["token"].Text}
	node := &syntax.Node{Kind: syntax.Argument, Word: docs["display_text"].Text}
	switch docs["type"].Text {
	case "pure-token":
		node, token = token, &syntax.Node{}
	case "oneof":
		node = realSyntax(syntax.Choice, docs["arguments"])
	case "block":
		node = realSyntax(syntax.Sequence, docs["arguments"])
	}
	if slices.Contains(flags, "multiple") && !slices.Contains(flags, "multiple_token") {
		node = wrap(syntax.Repeat, node)
	}
	if token.Word != "" {
		node = wrap(syntax.Sequence, token, node)
	}
	if slices.Contains(flags, "multiple_token") {
		node = wrap(syntax.Repeat, node)
	}
	if slices.Contains(flags, "optional") {
		node = wrap(syntax.Optional, node)
	}
	return node
}

// realFlags turns the names of flags into bits, which have the same order.
func realFlags(names []string) (flags Flag) {
	for at, name := range strings.Fields(flagNames) {
		if slices.Contains(names, name) {
			flags |= 1 << at
		}
	}
	return flags
}

func factsOfReal(row realRow) map[string]any {
	flags := wordsOf(row.info[infoFlags])
	return map[string]any{
		"arity":      int(row.info[infoArity].Int()),
		"flags":      realFlags(flags),
		"keys":       strings.Join(wordsOf(resp.Value{Elements: row.info[infoFirstKey : infoFirstKey+3]}), " "),
		"movable":    slices.Contains(flags, "movablekeys"),
		"group":      row.docs["group"].Text,
		"since":      row.docs["since"].Text,
		"syntax":     realSyntax(syntax.Sequence, row.docs["arguments"]).String(),
		"deprecated": strings.Contains(row.docs["replaced_by"].Text, "`"), // by a command, which QUIT is not
	}
}

func factsOfRow(row *Command) map[string]any {
	return map[string]any{
		"arity":      row.Arity,
		"flags":      row.Flags & (AllowBusy<<1 - 1),
		"keys":       fmt.Sprint(row.Keys.First, row.Keys.Last, row.Keys.Step),
		"movable":    row.Keys.Movable(),
		"group":      row.Group,
		"since":      row.Since,
		"syntax":     row.Syntax,
		"deprecated": row.Replaced != "",
	}
}

func TestTableHasTheFactsOfRealRedis(t *testing.T) {
	rows := realRows(realredis.Open(t, version.V88))
	for _, row := range leafCommands() {
		theirs, known := rows[row.Name]
		if !known {
			t.Errorf("real Redis has no %s", row.Title())
			continue
		}
		got := factsOfRow(row)
		for fact, want := range factsOfReal(theirs) {
			if got[fact] != want {
				t.Errorf("%s has the %s %v, want %v", row.Title(), fact, got[fact], want)
			}
		}
	}
}

func TestEveryRealCommandIsSimulatedOrSaysThatItIsNot(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(realRows(realredis.Open(t, version.V88)))) {
		if row := Lookup(name); row != nil && row.Simulated() {
			continue
		}
		reply := newTestEngine(version.V88).NewClient().Do(strings.Split(name, "|")...)
		if !strings.HasPrefix(reply.Text, UnsimulatedPrefix) && reply.Text != errNoCluster.Error() {
			t.Errorf("%s gives %s", name, reply)
		}
	}
}

func TestEverySyntaxPrintsBackTheSame(t *testing.T) {
	for _, row := range leafCommands() {
		if tree, err := syntax.Parse(row.Syntax); err != nil || tree.String() != row.Syntax {
			t.Errorf("%s: %q reads as %v, %v", row.Title(), row.Syntax, tree, err)
		}
	}
}

func TestNoSimulatedCommandIsListedAsUnsimulated(t *testing.T) {
	for _, row := range unsimulatedCommands() {
		if Lookup(row.Name).Simulated() {
			t.Errorf("take %s out of unsimulatedCommands", row.Name)
		}
	}
}
