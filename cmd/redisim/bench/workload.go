package main

import (
	"bufio"
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
)

//go:embed scripts.txt
var scripts string

// workload is a recipe for a script, in the notation that scripts.txt explains.
type workload struct {
	name      string
	templates []string
	lines     int
}

func scriptWorkloads(lines int) (all []workload) {
	for _, section := range strings.Split(scripts, "\n## ")[1:] {
		name, templates, _ := strings.Cut(strings.TrimSpace(section), "\n")
		all = append(all, workload{name, strings.Split(templates, "\n"), lines})
	}
	return all
}

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

// writeTo appends the script to a file.
func (w workload) writeTo(file *os.File, random *rand.Rand) error {
	out := bufio.NewWriter(file)
	for round, written := 0, 0; written < w.lines; round++ {
		for _, template := range w.templates {
			template, once := strings.CutPrefix(template, "once ")
			if (!once || round == 0) && written < w.lines {
				fmt.Fprintln(out, placeholder.ReplaceAllStringFunc(template, func(p string) string { return expand(p, round, random) }))
				written++
			}
		}
	}
	return out.Flush()
}

func expand(placeholder string, round int, random *rand.Rand) string {
	words := append(strings.Fields(strings.Trim(placeholder, "{}")), "0", "0")
	a, _ := strconv.Atoi(words[1])
	b, _ := strconv.Atoi(words[2])
	switch words[0] {
	case "int":
		return strconv.Itoa(random.IntN(a))
	case "float":
		return fmt.Sprintf("%.4f", float64(a)+random.Float64()*float64(b-a))
	case "text":
		return randomText(random, a, 'a', 'z')
	case "zh":
		return randomText(random, a, '一', '龥')
	}
	return strconv.Itoa(round)
}

func randomText(random *rand.Rand, length int, first, last rune) string {
	text := make([]rune, length)
	for i := range text {
		text[i] = first + random.Int32N(last-first+1)
	}
	return string(text)
}

// writeScript writes workloads, one after another, to a file.
func writeScript(path string, seed uint64, parts ...workload) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for _, part := range parts {
		err = errors.Join(err, part.writeTo(file, random))
	}
	return errors.Join(err, file.Close())
}
