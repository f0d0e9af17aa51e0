// Command release builds redisim for Linux, macOS and Windows on amd64 and arm64, and writes the
// archives with their checksums to a folder, dist by default. Run it from the project's root.
// It imports nothing of the project.
package main

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	flag.Parse()
	if err := release(cmp.Or(flag.Arg(0), "dist")); err != nil {
		log.Fatal(err)
	}
}

func release(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := target{system, processor}.build()
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(folder, name))
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

const program = "./cmd/redisim"

type target struct{ system, processor string }

// build gives the target's archive, which holds one folder with the program and its papers.
func (t target) build() (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "redisim-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "redisim-" + t.system + "-" + t.processor
	contents := filepath.Join(stage, name)
	if _, err := t.runGo("build", "-trimpath", "-ldflags=-s -w", "-o", contents+string(filepath.Separator), program); err != nil {
		return "", nil, err
	}
	if err := t.addPapers(contents); err != nil {
		return "", nil, err
	}
	if t.system == "windows" {
		archive, err = zipOf(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarballOf(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

// addPapers adds the manual, and the licences of the libraries that the program contains.
func (t target) addPapers(contents string) error {
	if err := os.CopyFS(filepath.Join(contents, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	if err := copyMatching(".", "*.md", contents); err != nil {
		return err
	}
	modules, err := t.runGo("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	for line := range strings.Lines(modules) {
		if path, source, ok := strings.Cut(strings.TrimSpace(line), " "); ok && err == nil {
			err = copyMatching(source, "LICEN[CS]E*", filepath.Join(contents, "licenses", path))
		}
	}
	return err
}

func (t target) runGo(args ...string) (output string, err error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	command.Stderr = os.Stderr
	printed, err := command.Output()
	return string(printed), err
}
