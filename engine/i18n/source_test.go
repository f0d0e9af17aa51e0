package i18n

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestEveryMessageHasTwoHalvesWithTheSameArguments(t *testing.T) {
	files, messages := token.NewFileSet(), 0
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.CompositeLit); ok && isMessage(literal) {
				messages++
				if fault := faultOf(literal); fault != "" {
					t.Errorf("%s: %s", files.Position(literal.Pos()), fault)
				}
			}
		}
		return nil
	})
	if err != nil || messages < 100 {
		t.Fatalf("found %d messages: %v", messages, err)
	}
}

func TestFaultsAreFound(t *testing.T) {
	for source, faulty := range map[string]bool{
		`i18n.Text{EN: "a %s " + "%d%%", ZH: "%[2]d 甲 %[1]s"}`: false,
		`i18n.Text{EN: english, ZH: chinese}`:                  false,
		`i18n.Text{EN: "a"}`:                                   true,
		`i18n.Text{EN: "a", ZH: ""}`:                           true,
		`i18n.Text{"a", "甲"}`:                                  true,
		`i18n.Text{EN: "%s %d", ZH: "%d %s"}`:                  true,
		`i18n.Text{EN: "%s", ZH: "甲"}`:                         true,
	} {
		node, _ := parser.ParseExpr(source)
		if fault := faultOf(node.(*ast.CompositeLit)); (fault != "") != faulty {
			t.Errorf("%s: got the fault %q", source, fault)
		}
	}
}

// isMessage also knows a literal by its fields, since the type is left out inside a table.
func isMessage(literal *ast.CompositeLit) bool {
	named := literal.Type != nil && types.ExprString(literal.Type) == "i18n.Text"
	halves := halvesOf(literal)
	return len(literal.Elts) > 0 && (named || halves["EN"] != nil || halves["ZH"] != nil)
}

func halvesOf(literal *ast.CompositeLit) map[string]ast.Expr {
	halves := map[string]ast.Expr{}
	for _, element := range literal.Elts {
		if field, ok := element.(*ast.KeyValueExpr); ok {
			halves[types.ExprString(field.Key)] = field.Value
		}
	}
	return halves
}

func faultOf(literal *ast.CompositeLit) string {
	halves := halvesOf(literal)
	for _, name := range []string{"EN", "ZH"} {
		if halves[name] == nil || types.ExprString(halves[name]) == `""` {
			return "the half " + name + " is missing"
		}
	}
	if english, chinese := verbsOf(halves["EN"]), verbsOf(halves["ZH"]); !maps.Equal(english, chinese) {
		return fmt.Sprintf("the halves take different arguments: %v and %v", english, chinese)
	}
	return ""
}

var verbPattern = regexp.MustCompile(`%[-+#0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// verbsOf gives the verb that formats each argument.
func verbsOf(half ast.Expr) map[int]string {
	var text string
	for node := range ast.Preorder(half) {
		if piece, ok := node.(*ast.BasicLit); ok {
			text += piece.Value
		}
	}
	verbs, argument := map[int]string{}, 0
	for _, match := range verbPattern.FindAllStringSubmatch(text, -1) {
		if match[2] == "%" {
			continue
		}
		if argument++; match[1] != "" {
			argument, _ = strconv.Atoi(match[1])
		}
		verbs[argument] = match[2]
	}
	return verbs
}
