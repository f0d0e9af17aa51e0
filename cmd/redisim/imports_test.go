package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the parts from the top down. A package may import its own part and those below it.
var layers = []string{
	"cmd", "repl/tui", "repl/plain", "repl/live", "repl", "lessons",
	"engine/difftest", "engine/server", "engine", "engine/internal/types", "engine/view", "engine/internal",
	"engine/realredis", "engine/syntax", "engine/shape", "engine/resp", "engine/version", "engine/i18n",
}

// soleImporters keeps each library behind one package.
var soleImporters = map[string]string{
	"charm.land":                 "repl/tui",
	"github.com/chzyer/readline": "repl/plain",
	"github.com/spf13/cobra":     "cmd",
	"github.com/yuin/gopher-lua": "engine/internal/script",
}

func isWithin(name, folder string) bool { return strings.HasPrefix(name+"/", folder+"/") }

func layerOf(folder string) int {
	for ; folder != "."; folder = path.Dir(folder) {
		if at := slices.Index(layers, folder); at >= 0 {
			return at
		}
	}
	return -1
}

func TestImportsRunOneWayAndPackagesSayWhatTheyAre(t *testing.T) {
	project, documented := os.DirFS("../.."), map[string]bool{}
	err := fs.WalkDir(project, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			return err
		}
		folder := path.Dir(name)
		documented[folder] = documented[folder] || strings.Contains(strings.ToLower(file.Doc.Text()), "import")
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			checkImport(t, folder, imported)
		}
		return nil
	})
	if err != nil || len(documented) < len(layers) {
		t.Fatalf("found %d packages: %v", len(documented), err)
	}
	for folder, ok := range documented {
		if !ok || layerOf(folder) < 0 {
			t.Errorf("%s needs a place among the layers, and a comment that says what it may import", folder)
		}
	}
}

func checkImport(t *testing.T, folder, imported string) {
	if own, ok := strings.CutPrefix(imported, "redisim/"); ok && layerOf(own) < layerOf(folder) {
		t.Errorf("%s imports %s, which is above it", folder, own)
	}
	for library, importer := range soleImporters {
		if isWithin(imported, library) && !isWithin(folder, importer) {
			t.Errorf("%s imports %s, which only %s may", folder, imported, importer)
		}
	}
}
