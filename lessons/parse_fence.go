package lessons

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"redisim/engine/i18n"
)

// A fence is a fenced block of Markdown.
type fence struct {
	open, close int // its first and last lines
	language    string
	options     []string
}

func (f fence) content() source { return source{f.open + 1, f.close} }

var errUnclosed = i18n.Text{EN: "this block is not closed with ```", ZH: "这个代码块没有用 ``` 结束"}

// findFences lists the fenced blocks from a line on. Nothing else of Markdown is parsed here.
func (l *Lesson) findFences(first int) ([]fence, *Problem) {
	markdown := []byte(strings.Join(l.lines[first-1:], "\n") + "\n")
	document := parser.NewParser(parser.WithBlockParsers(
		util.Prioritized(parser.NewFencedCodeBlockParser(), 1),
		util.Prioritized(anyIndent{parser.NewParagraphParser()}, 2),
	)).Parse(text.NewReader(markdown))

	var fences []fence
	line, offset := first, 0
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		block, ok := node.(*ast.FencedCodeBlock)
		if !ok {
			continue
		}
		line += bytes.Count(markdown[offset:block.Pos()], []byte("\n"))
		offset = block.Pos()
		f := fence{open: line, close: line + block.Lines().Len() + 1}
		if words := strings.Fields(strings.ToLower(strings.TrimLeft(l.line(line), " \t`~"))); len(words) > 0 {
			f.language, f.options = words[0], words[1:]
		}
		if f.close > len(l.lines) || l.swallowsBlock(f) {
			return nil, l.problem(f.open, errUnclosed)
		}
		fences = append(fences, f)
	}
	return fences, nil
}

// swallowsBlock finds a forgotten closing line, which makes Markdown take in the next block too.
func (l *Lesson) swallowsBlock(f fence) bool {
	if l.kindOf(f) == "" {
		return false
	}
	return strings.Contains(strings.Join(l.lines[f.open-1:f.close-1], "\n"), "\n```")
}

// anyIndent makes an indented line a paragraph too; goldmark stops at a line that no parser takes.
type anyIndent struct{ parser.BlockParser }

func (anyIndent) CanAcceptIndentedLine() bool { return true }
