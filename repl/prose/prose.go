// Package prose lays out the Markdown of a lesson's explanations as styled text.
// Of the project it imports repl/styled only.
package prose

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"redisim/repl/styled"
)

// Block is a paragraph, a list item, a table or a piece of code. Its lines are not wrapped yet.
type Block struct {
	Lines []styled.Line
	// Hang is the indent of a wrapped line's continuation.
	Hang int
}

// Render gives the blocks of some Markdown, with an empty one between two paragraphs.
func Render(markdown string, glyphs *styled.Glyphs) []Block {
	r := renderer{source: []byte(markdown), glyphs: glyphs}
	document := parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
	).Parse(text.NewReader(r.source))
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		if len(r.blocks) > 0 {
			r.add(0, nil)
		}
		r.block(node, "")
	}
	return r.blocks
}

type renderer struct {
	source []byte
	glyphs *styled.Glyphs
	blocks []Block
}

// add takes lines that start with a prefix of the given width.
func (r *renderer) add(hang int, lines ...styled.Line) {
	r.blocks = append(r.blocks, Block{Lines: lines, Hang: hang})
}

// block lays out a node, whose first line starts with the prefix.
func (r *renderer) block(node ast.Node, prefix string) {
	indent := styled.Width(prefix)
	switch node := node.(type) {
	case *ast.Heading:
		r.add(indent, r.inlines(node, styled.Strong, styled.Faint.Line(prefix)))
	case *ast.Paragraph, *ast.TextBlock:
		if line := r.inlines(node, styled.Plain, styled.Faint.Line(prefix)); strings.HasPrefix(line.String(), "|") {
			r.add(indent, r.table(node)...)
		} else {
			r.add(indent, line)
		}
	case *ast.HTMLBlock: // a placeholder such as <key> on a line of its own, or a teacher's comment
		if node.HTMLBlockType != ast.HTMLBlockType2 {
			r.add(indent, styled.Plain.Line(prefix+strings.Join(strings.Fields(string(node.Lines().Value(r.source))), " ")))
		}
	case *ast.List:
		r.list(node, prefix)
	case *ast.Blockquote:
		r.children(node, prefix+"  ")
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		const codeIndent = 2
		for _, line := range styled.Value.Lines(strings.ReplaceAll(string(node.Lines().Value(r.source)), "\t", "    ")) {
			r.add(indent+2*codeIndent, styled.Join(styled.Spaces(indent+codeIndent), line))
		}
	}
}

func (r *renderer) children(parent ast.Node, prefix string) {
	const deepest = 16
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		r.block(node, prefix)
		prefix = strings.Repeat(" ", min(deepest, styled.Width(prefix)))
	}
}

func (r *renderer) list(list *ast.List, prefix string) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		sign := r.glyphs.Bullet
		if list.IsOrdered() {
			sign = strconv.Itoa(number) + "."
			number++
		}
		r.children(item, prefix+sign+" ")
	}
}

// table lines up a paragraph of "| a | b |" rows. goldmark's extension for them would add 0.4 ms
// to every start of the program.
func (r *renderer) table(node ast.Node) []styled.Line {
	var rows [][]styled.Line
	for i, row := range strings.Split(string(node.Lines().Value(r.source)), "\n") {
		if strings.Trim(row, "|-: ") == "" {
			continue
		}
		cells := []styled.Line{nil}
		for cell := range strings.SplitSeq(strings.Trim(strings.TrimSpace(row), "|"), "|") {
			cells = append(cells, r.cell(strings.TrimSpace(cell), i == 0))
		}
		rows = append(rows, cells)
	}
	return styled.Table(rows)
}

func (r *renderer) cell(markdown string, isHeading bool) styled.Line {
	line := styled.Plain.Line(markdown)
	if strings.ContainsAny(markdown, "`*") {
		if blocks := Render(markdown, r.glyphs); len(blocks) == 1 && len(blocks[0].Lines) == 1 {
			line = blocks[0].Lines[0]
		}
	}
	if isHeading {
		return line.As(styled.Strong)
	}
	return line
}

// inlines adds the text under a node to a line.
func (r *renderer) inlines(parent ast.Node, role styled.Role, line styled.Line) styled.Line {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			line = append(line, role.Span(r.text(node)))
		case *ast.CodeSpan:
			line = r.inlines(node, styled.Keyword, line)
		case *ast.Emphasis:
			line = r.inlines(node, styled.Strong, line)
		case *ast.Link:
			line = append(r.inlines(node, role, line), styled.Faint.Span(" ("+string(node.Destination)+")"))
		case *ast.AutoLink:
			line = append(line, role.Span(string(node.Label(r.source))))
		case *ast.RawHTML: // in a lesson, <key> is a placeholder
			line = append(line, role.Span(string(node.Segments.Value(r.source))))
		default:
			line = r.inlines(node, role, line)
		}
	}
	return line
}

// text gives a run of text, with a space for the line break after it unless that is between Chinese characters.
func (r *renderer) text(node *ast.Text) string {
	value := node.Value(r.source)
	if !node.IsRaw() {
		value = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(value)))
	}
	words := strings.NewReplacer("\n", " ", "\t", " ").Replace(string(value))
	if !node.SoftLineBreak() && !node.HardLineBreak() {
		return words
	}
	before, _ := utf8.DecodeLastRuneInString(words)
	after, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(string(r.source[node.Segment.Stop:min(len(r.source), node.Segment.Stop+16)]), unicode.IsSpace))
	if styled.Width(string(before))+styled.Width(string(after)) == 4 {
		return words
	}
	return words + " "
}
