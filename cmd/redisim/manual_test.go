package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl"
)

const projectRoot = "../.."

// manualPage is a Markdown file. Blocks inside a quoted lesson are not its own; package lessons checks those.
type manualPage struct {
	name, text     string
	links, anchors []string
	// examples are the console blocks, each with the picture in the text block right under it.
	examples []string
}

func readPage(t *testing.T, name string) manualPage {
	source, err := fs.ReadFile(os.DirFS(projectRoot), name)
	if err != nil {
		t.Fatal(err)
	}
	page := manualPage{name: name, text: string(source)}
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			page.add(node, source)
		}
		return ast.WalkContinue, nil
	})
	return page
}

func (p *manualPage) add(node ast.Node, source []byte) {
	isBlock := func(node ast.Node, language string) bool {
		block, ok := node.(*ast.FencedCodeBlock)
		return ok && string(block.Language(source)) == language
	}
	switch node := node.(type) {
	case *ast.Link:
		p.links = append(p.links, string(node.Destination))
	case *ast.Image:
		p.links = append(p.links, string(node.Destination))
	case *ast.Heading:
		p.anchors = append(p.anchors, anchorOf(string(node.Lines().Value(source))))
	case *ast.FencedCodeBlock:
		if isBlock(node, "console") {
			p.examples = append(p.examples, string(node.Lines().Value(source)))
		} else if isBlock(node, "text") && isBlock(node.PreviousSibling(), "console") {
			p.examples[len(p.examples)-1] += string(node.Lines().Value(source))
		}
	}
}

// anchorOf spells a heading as GitHub does in an address.
func anchorOf(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func readManual(t *testing.T) map[string]manualPage {
	pages := map[string]manualPage{}
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		names, _ := fs.Glob(os.DirFS(projectRoot), pattern)
		for _, name := range names {
			pages[name] = readPage(t, name)
		}
	}
	return pages
}

func TestTheManual(t *testing.T) {
	pages := readManual(t)
	for _, pair := range []string{"README", "docs/using", "docs/limits", "docs/encodings"} {
		if en, zh := len(pages[pair+".md"].examples), len(pages[pair+".zh-CN.md"].examples); en == 0 || en != zh {
			t.Errorf("%s has %d examples in English and %d in Chinese", pair, en, zh)
		}
	}
	for name, page := range pages {
		t.Run(name, func(t *testing.T) {
			checkLinks(t, page, pages)
			t.Chdir(t.TempDir()) // for :save
			for _, example := range page.examples {
				newReader(name).follow(t, example)
			}
		})
	}
	for _, suffix := range []string{".md", ".zh-CN.md"} {
		t.Run("lists"+suffix, func(t *testing.T) {
			expectMentions(t, pages["docs/using"+suffix], slices.Concat(flagNames(newApp().rootCommand()), colonUsages(t)))
			checkUnsimulated(t, pages["docs/limits"+suffix])
		})
	}
	t.Run("paths", func(t *testing.T) { checkPaths(t, pages["docs/architecture.md"]) })
	t.Run("limits", func(t *testing.T) { checkLimits(t, pages["docs/limits.md"], pages["docs/limits.zh-CN.md"]) })
}

func checkLinks(t *testing.T, page manualPage, pages map[string]manualPage) {
	for _, link := range page.links {
		file, anchor, _ := strings.Cut(link, "#")
		target := page.name
		if file != "" {
			target = path.Join(path.Dir(page.name), file)
		}
		_, missing := os.Stat(path.Join(projectRoot, target))
		if !strings.Contains(link, "://") && (missing != nil || anchor != "" && !slices.Contains(pages[target].anchors, anchor)) {
			t.Errorf("the link to %s leads nowhere", link)
		}
	}
}

func checkPaths(t *testing.T, page manualPage) {
	for _, found := range regexp.MustCompile("`((?:cmd|engine|lessons|repl|\\.ci)/[a-z0-9_/.-]+)`").FindAllStringSubmatch(page.text, -1) {
		if _, err := os.Stat(path.Join(projectRoot, found[1])); err != nil {
			t.Error(err)
		}
	}
}

// reader types a page's examples at a fresh prompt, on a clock that stands still.
type reader struct {
	*repl.Session
	entries []repl.Entry
}

func newReader(page string) *reader {
	r, lang := new(reader), i18n.English
	if strings.HasSuffix(page, ".zh-CN.md") {
		lang = i18n.Chinese
	}
	r.Session = repl.New(repl.Options{
		Mode: repl.Interactive, Lang: lang, Seed: 1,
		Clock:  func() time.Time { return time.Unix(1_700_000_000, 0) },
		Output: func(entry repl.Entry) { r.entries = append(r.entries, entry) },
	})
	return r
}

func (r *reader) follow(t *testing.T, example string) {
	prompt := regexp.MustCompile(`(?m)^(\w+ )?redisim\S*> `)
	prompts, exchanges := prompt.FindAllString(example, -1), prompt.Split(example, -1)
	if exchanges[0] != "" {
		t.Errorf("an example does not start with a prompt:\n%s", example)
	}
	for i, exchange := range exchanges[1:] {
		lines := strings.Split(strings.TrimRight(exchange, "\n"), "\n")
		if got := r.Status().Prompt; got != prompts[i] {
			t.Errorf("%s: the prompt is %q", lines[0], got)
		}
		if printed, agrees := r.enter(t, lines[0], lines[1:]); !agrees {
			t.Errorf("the page has\n%s\nand redisim prints\n%s", exchange, strings.Join(printed, "\n"))
		}
	}
}

// enter reports whether a line prints the shown lines, in order, with no reply or failure left out.
func (r *reader) enter(t *testing.T, line string, shown []string) (printed []string, agrees bool) {
	r.entries, agrees = nil, true
	r.Run(t.Context(), line)
	for _, entry := range r.entries {
		for _, row := range entry.Lines {
			text := strings.TrimRight(row.String(), " ")
			if printed = append(printed, text); len(shown) > 0 && shown[0] == text {
				shown = shown[1:]
			} else if entry.Kind == repl.Reply || entry.Kind == repl.Failure {
				agrees = false
			}
		}
	}
	return printed, agrees && len(shown) == 0
}

func flagNames(command *cobra.Command) (names []string) {
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if names = append(names, "--"+flag.Name); flag.Shorthand != "" {
			names = append(names, "-"+flag.Shorthand)
		}
	})
	for _, subcommand := range command.Commands() {
		names = append(names, flagNames(subcommand)...)
	}
	return names
}

// colonUsages gives the first column of :help, as a Markdown table spells it.
func colonUsages(t *testing.T) (usages []string) {
	help, _ := newReader("").enter(t, ":help", nil)
	for _, line := range help {
		if usage, _, _ := strings.Cut(line, "  "); strings.HasPrefix(usage, ":") {
			usages = append(usages, strings.ReplaceAll(usage, "|", `\|`))
		}
	}
	if len(usages) == 0 {
		t.Errorf(":help lists no commands: %q", help)
	}
	return usages
}

func expectMentions(t *testing.T, page manualPage, names []string) {
	for _, name := range names {
		if !strings.Contains(page.text, "`"+name+"`") && !strings.Contains(page.text, "`"+name+" ") {
			t.Errorf("%s lacks %s", page.name, name)
		}
	}
}

// checkUnsimulated tries the commands of the page's first table.
func checkUnsimulated(t *testing.T, page manualPage) {
	table, _, _ := strings.Cut(page.text, "```")
	for _, found := range regexp.MustCompile("`([A-Z -]+)`").FindAllStringSubmatch(table, -1) {
		words := append(strings.Fields(found[1]), "yes") // SCRIPT DEBUG NO is simulated
		if reply := engine.New(engine.Options{}).NewClient().Do(words...).Text; !strings.HasPrefix(reply, engine.UnsimulatedPrefix) {
			t.Errorf("%s answers %q", found[1], reply)
		}
	}
}
