package engine

import (
	"cmp"
	"slices"
	"strings"

	"redisim/engine/resp"
	"redisim/engine/syntax"
)

// argumentType gives the type that COMMAND DOCS reports for an argument of some name. A name that
// stands for a number in one command and for text in another is a string.
func argumentType(name string) string {
	for _, kind := range [][2]string{
		{"double", `float height increment latitude longitude radius score timeout width`},
		{"integer", `bit client-id count cursor db decrement destination-db entries-added entries-read ifdeq-digest ifdne-
			digest index index1 index2 integer len limit maxage milliseconds min-match-len ms num-matches
			numfields numids numkeys offset protover rank seconds weight`},
		{"key", `destination destkey dst key key1 key2 newkey source sourcekey src`},
		{"pattern", `pattern`},
		{"unix-time", `unix-time-milliseconds unix-time-seconds`},
	} {
		if listed(kind[1], name) {
			return kind[0]
		}
	}
	return "string"
}

// argumentDoc is a piece of syntax in the form of COMMAND DOCS.
type argumentDoc struct {
	name, kind, token string
	flags             []string
	parts             []*syntax.Node
}

func documentArgument(node *syntax.Node) argumentDoc {
	switch node.Kind {
	case syntax.Token:
		return argumentDoc{name: strings.ToLower(node.Word), kind: "pure-token", token: node.Word}
	case syntax.Argument:
		return argumentDoc{name: node.Word, kind: argumentType(node.Word)}
	case syntax.Choice:
		return argumentDoc{name: "choice", kind: "oneof", parts: node.Parts}
	case syntax.Optional:
		return flagged(node.Parts[0], "optional")
	case syntax.Repeat:
		doc := flagged(node.Parts[0], "multiple")
		if doc.token != "" && doc.kind != "pure-token" {
			doc.flags = append(doc.flags, "multiple_token")
		}
		return doc
	}
	if len(node.Parts) == 2 && node.Parts[0].Kind == syntax.Token {
		if doc := documentArgument(node.Parts[1]); doc.token == "" && !slices.Contains(doc.flags, "optional") {
			doc.token = node.Parts[0].Word
			return doc
		}
	}
	return blockOf(node)
}

func blockOf(node *syntax.Node) argumentDoc {
	return argumentDoc{name: "group", kind: "block", parts: node.Items()}
}

func flagged(node *syntax.Node, flag string) argumentDoc {
	doc := documentArgument(node)
	if slices.Contains(doc.flags, "optional") || slices.Contains(doc.flags, flag) {
		doc = blockOf(node)
	}
	doc.flags = slices.Insert(doc.flags, 0, flag)
	return doc
}

func writeArgumentDocs(out *resp.Writer, nodes []*syntax.Node) {
	out.BulkString("arguments")
	out.Array(len(nodes))
	for _, node := range nodes {
		doc := documentArgument(node)
		out.Map(3 + oneIf(doc.token != "") + oneIf(doc.flags != nil))
		out.TextField("name", doc.name)
		out.TextField("type", doc.kind)
		if doc.parts == nil {
			out.TextField("display_text", doc.name)
		}
		if doc.token != "" {
			out.TextField("token", doc.token)
		}
		if doc.flags != nil {
			out.BulkString("flags")
			writeWordSet(out, doc.flags)
		}
		if doc.parts != nil {
			writeArgumentDocs(out, doc.parts)
		}
	}
}

func commandDocs(c *Client, args [][]byte) error {
	writeDocs(&c.Out, slices.DeleteFunc(namedCommands(args[2:]), func(command *Command) bool { return command == nil }))
	return nil
}

func writeDocs(out *resp.Writer, commands []*Command) {
	out.Map(len(commands))
	for _, command := range commands {
		if out.BulkString(command.Name); !out.Cut {
			writeDoc(out, command)
		}
	}
}

func writeDoc(out *resp.Writer, command *Command) {
	subcommands := command.simulatedSubcommands()
	out.Map(4 + 2*oneIf(command.Replaced != "") + oneIf(command.Syntax != "") + oneIf(subcommands != nil))
	out.TextField("summary", command.Summary.EN)
	out.TextField("since", command.Since)
	out.TextField("group", command.Group)
	out.TextField("complexity", cmp.Or(command.Complexity, "That of the subcommand."))
	if command.Replaced != "" {
		out.BulkString("doc_flags")
		writeWordSet(out, []string{"deprecated"})
		out.TextField("replaced_by", command.Replaced)
	}
	if command.Syntax != "" {
		writeArgumentDocs(out, syntax.MustParse(command.Syntax).Items())
	}
	if subcommands != nil {
		out.BulkString("subcommands")
		writeDocs(out, subcommands)
	}
}
