package repl

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"redisim/engine/version"
	"redisim/repl/format"
)

// The files of testdata/transcripts hold replies recorded from real Redis. Each case starts on an empty server:
//
//	## name of the case
//	@ redis 7.0     the version (default 6.2)
//	@ raw           print as --raw does
//	# document      the commands up to the next comment are printed in a tutorial
//	> GET k         the reply, indented under it, must be the same
//	~ SMEMBERS k    the same elements in any order
//	? SPOP k        the reply varies, and must only agree on being an error
type transcript struct {
	name    string
	options Options
	steps   []transcriptStep
}

type transcriptStep struct {
	line          int
	rule, command string
	reply         string
	// printed tells that the command stands in a tutorial.
	printed bool
}

func readTranscripts(t *testing.T, path string) (cases []*transcript) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var last *transcript
	printed := false
	for i, line := range strings.Split(string(data), "\n") {
		switch sign, rest := line[:min(2, len(line))], line[min(2, len(line)):]; {
		case sign == "##":
			last = &transcript{name: strings.TrimSpace(rest), options: Options{Mode: Piped, Exact: true}}
			cases, printed = append(cases, last), false
		case sign == "# ":
			printed = strings.HasPrefix(rest, "document")
		case line == "@ raw":
			last.options.Style = format.Raw
		case sign == "@ ":
			last.options.Version, _ = version.Parse(strings.TrimPrefix(rest, "redis "))
		case sign == "> ", sign == "~ ", sign == "? ":
			last.steps = append(last.steps, transcriptStep{line: i + 1, rule: sign[:1], command: rest, printed: printed})
		case sign == "  ":
			last.steps[len(last.steps)-1].reply += rest + "\n"
		}
	}
	return cases
}

func (step transcriptStep) agrees(got string) bool {
	switch step.rule {
	case "?":
		return strings.HasPrefix(got, "(error)") == strings.HasPrefix(step.reply, "(error)")
	case "~":
		numbers := regexp.MustCompile(`(?m)^( *\d+[)~#] )+`)
		elements := func(reply string) []string { return slices.Sorted(strings.Lines(numbers.ReplaceAllString(reply, ""))) }
		return slices.Equal(elements(got), elements(step.reply))
	}
	return got == step.reply
}

func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/transcripts/*.txt")
	played := 0
	for _, path := range paths {
		for _, c := range readTranscripts(t, path) {
			played++
			playTranscript(t, path, c)
		}
	}
	if played < 209 {
		t.Errorf("only %d cases were found", played)
	}
}

func playTranscript(t *testing.T, path string, c *transcript) {
	console := newConsole(t, c.options)
	console.enter(":pause") // a timeout then passes at once
	for _, step := range c.steps {
		console.entries = nil
		console.Run(t.Context(), step.command)
		console.Finish(t.Context())
		var got string
		for _, entry := range console.entries {
			got += string(entry.Text)
		}
		if !step.agrees(got) {
			t.Errorf("%s:%d (%s, Redis %s): %.100s\ngot:\n%.600swant:\n%.600s", path, step.line, c.name,
				cmp.Or(c.options.Version, version.Default), step.command, got, step.reply)
			return
		}
	}
}
