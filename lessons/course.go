package lessons

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed course
var courseFiles embed.FS

// course is parsed on first use, so that it costs nothing at start-up.
var course = sync.OnceValue(func() []*Lesson {
	var all []*Lesson
	for _, name := range must(fs.Glob(courseFiles, "course/*.md")) {
		all = append(all, must(Parse("lessons/"+name, string(must(courseFiles.ReadFile(name))))))
	}
	return all
})

// must is for the embedded files, which the tests have read before any user does.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Course lists the built-in lessons in order. Callers must not change them.
func Course() []*Lesson { return course() }

// Find gives the built-in lesson with an id, or nil.
func Find(id string) *Lesson {
	for _, l := range Course() {
		if strings.EqualFold(l.ID, id) {
			return l
		}
	}
	return nil
}

// After gives the built-in lesson that follows one, or nil.
func After(l *Lesson) *Lesson {
	if at := slices.Index(Course(), l); at >= 0 && at+1 < len(Course()) {
		return Course()[at+1]
	}
	return nil
}

// Filter keeps the lessons on a topic and of a tutorial; an empty name keeps all.
// A tutorial's lessons come in the order of its sections.
func Filter(all []*Lesson, topic, tutorial string) []*Lesson {
	kept := slices.DeleteFunc(slices.Clone(all), func(l *Lesson) bool {
		return topic != "" && !strings.EqualFold(l.Topic, topic) || tutorial != "" && len(l.SectionsOf(tutorial)) == 0
	})
	if tutorial != "" {
		slices.SortStableFunc(kept, func(a, b *Lesson) int {
			return compareSections(a.SectionsOf(tutorial)[0], b.SectionsOf(tutorial)[0])
		})
	}
	return kept
}

// SectionsOf gives the numbers of a tutorial's sections that the lesson covers, in order.
// Leading zeros in the tutorial's name do not count.
func (l *Lesson) SectionsOf(tutorial string) []string {
	var numbers []string
	for _, section := range l.Covers {
		if strings.TrimLeft(section.Tutorial, "0") == strings.TrimLeft(tutorial, "0") {
			numbers = append(numbers, section.Number)
		}
	}
	slices.SortFunc(numbers, compareSections)
	return numbers
}

// compareSections puts 2.9 before 2.10.
func compareSections(a, b string) int {
	return slices.CompareFunc(strings.Split(a, "."), strings.Split(b, "."), func(a, b string) int {
		x, _ := strconv.Atoi(a)
		y, _ := strconv.Atoi(b)
		return cmp.Compare(x, y)
	})
}
