package main

import (
	"testing"

	tt "redisim/repl/termtest"
)

const shortLesson = "testdata/short-lesson.md"

func TestALessonGoesOnByEnterAndByAClicker(t *testing.T) {
	inBothPrompts(t, func(t *testing.T, start starter) {
		u := start(100, 40, "lesson", "play", shortLesson)
		if screen := u.See("incrby secret 40", "Enter runs the line above"); screen.Has("(integer) 40") {
			t.Fatalf("the reply came before the class could guess:\n%s", screen)
		}
		u.Type(tt.Enter)
		u.See("(integer) 40", "Enter goes on")
		u.Type(tt.PageDown)
		u.See("incrby secret 2")
		u.Type(tt.Ctrl('l'), tt.PageUp)
		u.See("Start with forty.", "Enter runs the line above")
		u.Enter(":lesson 3")
		u.See("type your answer")
		u.Enter("43")
		u.See("(integer) 43")
	})
}

func TestALessonPlaysByItselfAndPauses(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(100, 40, "lesson", "play", shortLesson, "--delay", "1h")
		u.See("incrby secret 40")
		u.Type(" ")
		u.See("Paused.")
		u.Type(tt.Enter)
		u.See("(integer) 40", "Paused.")
		u.Type(" ")
		u.SeeNo("Paused.")

		start(100, 40, "lesson", "play", shortLesson, "--delay", "10ms").See("(integer) 42", "End of the lesson")
	})
}

func TestAPredictionHidesTheViews(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 100, 30)
	u.Enter(":lesson " + shortLesson + " 2")
	u.See("X-ray secret", "Counting", "2/3", "clock paused")
	u.Type(tt.Enter, tt.Enter)
	u.See("Hidden until you have answered")
	u.SeeNo("secret  string")
	u.Enter("43")
	u.See("secret  string")
}

func TestAClickerPagesThroughALongStep(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 40, 11)
	u.Enter(":lesson " + shortLesson)
	u.See("Counting  Redis", "more below")
	u.Type(tt.PageDown)
	if screen := u.SeeNo("Counting  Redis"); screen.Has("(integer) 40") {
		t.Errorf("the lesson went on before its step had been read:\n%s", screen)
	}
}

func TestTheBrowserStartsALessonAndShowsProgress(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 80, 24)
	u.Type(tt.F2)
	u.See("Lessons 0 of", "First steps")
	u.Type(tt.Down, tt.Enter)
	u.Until("the second lesson in the header", func(s tt.Screen) bool { return s.Has("Finding, naming", "clock paused") })
	u.Enter(":lesson 3")
	u.Type(tt.F2)
	u.See("step 3/")
}
