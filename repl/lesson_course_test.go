package repl

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"redisim/engine/i18n"
	"redisim/lessons"
)

func TestTheCoursePassesItsCheck(t *testing.T) {
	for _, problems := range lessons.CheckAll(t.Context(), OpenConsole, lessons.Course()) {
		for _, p := range problems {
			t.Errorf("%v\nexpected %q\nactual   %q", p, p.Expected, p.Actual)
		}
	}
}

func BenchmarkCheckTheCourse(b *testing.B) {
	for b.Loop() {
		lessons.CheckAll(b.Context(), OpenConsole, lessons.Course())
	}
}

func TestEveryLessonPlaysThroughInBothLanguages(t *testing.T) {
	for _, l := range lessons.Course() {
		for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
			c := newConsole(t, Options{Mode: Lesson, Lang: lang})
			c.PlayLesson(t.Context(), l, 1)
			if at := slices.IndexFunc(c.entries, func(e Entry) bool { return e.Kind == Failure }); at >= 0 {
				t.Errorf("%s: %v", l.File, c.entries[at].Err)
			}
			if text := c.printed(); strings.Contains(text, "%!") || strings.Contains(text, "**") {
				t.Errorf("%s in %s shows a format verb or unread Markdown:\n%s", l.File, lang, text)
			}
		}
	}
}

// A reply that varies is not compared, so the check cannot tell when another hash function breaks this loop.
func TestTheScanLoopOfTheCourseFollowsItsCursorsToTheEnd(t *testing.T) {
	c := newConsole(t, Options{Mode: Lesson, Lang: i18n.English})
	c.PlayLesson(t.Context(), lessons.Find("scanning"), 1)
	calls := regexp.MustCompile(`> scan (\d+) count 3\n1\) "(\d+)"`).FindAllStringSubmatch(c.printed(), -1)
	cursor := "0"
	for i, call := range calls {
		if call[1] != cursor || i > 0 && cursor == "0" {
			t.Errorf("call %d sends the cursor %s after the reply %s", i+1, call[1], cursor)
		}
		cursor = call[2]
	}
	if len(calls) < 3 || cursor != "0" {
		t.Errorf("the loop has %d calls and ends at the cursor %s", len(calls), cursor)
	}
}

func TestEveryLessonIsInBothLanguagesWithCompleteExercises(t *testing.T) {
	ids, exercises := map[string]bool{}, 0
	for _, l := range lessons.Course() {
		if ids[l.ID] || l.Topic == "" || len(l.Exercises()) == 0 {
			t.Errorf("%s needs an id of its own, a topic and an exercise", l.File)
		}
		ids[l.ID] = true
		texts := []i18n.Text{l.Title}
		for _, step := range l.Steps {
			texts = append(texts, step.Prose)
		}
		for _, e := range l.Exercises() {
			exercises++
			texts = append(texts, e.Hints...)
			if len(e.Hints) == 0 || len(e.Solution) == 0 || len(e.Wrong) == 0 {
				t.Errorf("%s:%d: the exercise needs a hint, a solution and a wrong answer", l.File, e.Line)
			}
		}
		for _, text := range texts {
			if text.EN == text.ZH && strings.ContainsFunc(text.EN, unicode.IsLetter) {
				t.Errorf("%s: not in both languages: %q", l.File, text.EN)
			}
		}
	}
	if exercises < 60 {
		t.Errorf("the course has %d exercises, want 60 or more", exercises)
	}
}

func TestEveryWalkthroughIsInALessonAsPrinted(t *testing.T) {
	paths, _ := filepath.Glob("testdata/transcripts/00?-*.txt")
	if len(paths) == 0 {
		t.Fatal("no walkthrough was found")
	}
	for _, path := range paths {
		for _, c := range readTranscripts(t, path) {
			section := lessons.Section{Tutorial: filepath.Base(path)[:3], Number: strings.Fields(c.name)[0]}
			teaches := func(l *lessons.Lesson) bool { return slices.Contains(l.Covers, section) && holdsInOrder(l, c.steps) }
			if !slices.ContainsFunc(lessons.Course(), teaches) {
				t.Errorf("%s, %s: no lesson covers the section and has its printed commands in order", path, c.name)
			}
		}
	}
}

func holdsInOrder(l *lessons.Lesson, steps []transcriptStep) bool {
	wanted := slices.DeleteFunc(slices.Clone(steps), func(step transcriptStep) bool { return !step.printed })
	for _, step := range l.Steps {
		for _, c := range slices.Concat(step.Setup, step.Commands) {
			if len(wanted) > 0 && c.Text == strings.TrimSpace(wanted[0].command) {
				wanted = wanted[1:]
			}
		}
	}
	return len(wanted) == 0
}

func TestEveryErrorOfTheTutorialsIsTaught(t *testing.T) {
	// docs/course.md says what is wrong in each of these sections.
	errata := map[string]string{
		"000": "1.2.2 1.2.5a 1.2.5b 1.3 2.2.1 3.2.4 3.2.5 4.1.8 5.1.1 5.1.15 5.1.16 5.2 8a 8b 9",
		"001": "1.2 2.1 4.1a 4.1b 4.2 4.3 5.1a 5.1b 5.2 5.3a 5.3b",
		"002": "5a 5b 6 8 10a 10b",
	}
	for tutorial, numbers := range errata {
		for number := range strings.FieldsSeq(numbers) {
			section := lessons.Section{Tutorial: tutorial, Number: number}
			if !slices.ContainsFunc(lessons.Course(), func(l *lessons.Lesson) bool { return slices.Contains(l.Errata, section) }) {
				t.Errorf("no lesson corrects %s %s", tutorial, number)
			}
		}
	}
}
