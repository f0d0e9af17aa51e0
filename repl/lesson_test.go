package repl

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"redisim/engine/i18n"
	"redisim/lessons"
	"redisim/lessons/linestart"
	"redisim/repl/format"
)

const sampleLesson = "# Sample\n" + `
[en] First words.
[zh] 开场白。

~~~console
> rpush jobs a b
(integer) 2
> set code 1 ex 10
OK
> smembers none
[any order]
(empty array)
~~~

What comes back?

~~~predict
> rpush jobs c
[hint] It is a length.
[solution]
(integer) 3
~~~

Keep only a.

~~~task
[limit 1]
[check]
> lrange jobs 0 -1
1) "a"
[hint] Pop.
[hint] From the right.
[solution]
> rpop jobs
~~~

Last words.

~~~console raw
> echo 你好
你好
~~~
`

// atSample starts the sample lesson at a step, in a folder of its own.
func atSample(t *testing.T, options Options, step string) *console {
	t.Chdir(t.TempDir())
	t.Setenv("REDISIM_STATE_DIR", t.TempDir())
	if err := os.WriteFile("sample.md", []byte(sampleLesson), 0o600); err != nil {
		t.Fatal(err)
	}
	c := newConsole(t, options)
	c.enter("set mine 1")
	c.expect(":lesson sample.md "+step, "Sample", "clock moves only", step+"/4")
	return c
}

func TestALessonShowsTheCommandFirstAndTheReplyOnTheNextKey(t *testing.T) {
	c := atSample(t, Options{Echo: true}, "1")
	c.expect(":back", "First words.", "redisim> rpush jobs a b", "!(integer)", "!:back")
	c.expect("", "(integer) 2", "jobs", "redisim> set code", "!OK", "!rpush")
	c.expect("set code 1 ex 10", "OK", "redisim> smembers", "!set code")
	c.expect(":next", "(empty array)", "another order", "!2/4")
	c.expect(":back", "1/4", "rpush jobs a b")
	c.expect("exists jobs", "(integer) 0")
}

func TestALessonLeavesTheStudentsKeysAlone(t *testing.T) {
	c := atSample(t, Options{DB: 3}, "4")
	c.expect("get mine", "(nil)")
	c.enter("flushall", ":reset")
	c.expect("llen jobs", "(integer) 2")
	c.expect(":lesson off", "your own keys")
	c.expect("keys *", `1) "mine"`, "!jobs")
	c.expect(":next", "no lesson is being played")
}

func TestALessonGoesOnRightlyAfterTheStudentsCommands(t *testing.T) {
	c := atSample(t, Options{}, "1")
	c.enter("set jobs text", "select 2", ":client B", "multi")
	c.expect("", "taken back", "redisim> rpush jobs a b", "(integer) 2", "!B redisim")
	c.enter("get code")
	c.expect("", "set code", "OK", "!taken back")
}

func TestTheProposedCommandIsNoLongerTheLineAboveOnceTheStudentTypes(t *testing.T) {
	c := atSample(t, Options{}, "1")
	for _, then := range []struct {
		line      string
		proposing bool
	}{{"ping", false}, {"", true}, {"set a b", false}, {":reset", true}} {
		if c.enter(then.line); c.Status().Lesson.Proposing != then.proposing {
			t.Errorf("after %q, Proposing is not %v", then.line, then.proposing)
		}
	}
}

func TestTakingBackAnExercisesChangesIsAnnounced(t *testing.T) {
	for step, answer := range map[string]string{"2": "3", "3": "rpop jobs"} {
		c := atSample(t, Options{}, step)
		c.expect(answer, "Right.")
		c.expect("", "as it was before the exercise")
	}
	atSample(t, Options{}, "3").expect("", "4/4", "!before the exercise")
}

func TestALessonsClockStandsStill(t *testing.T) {
	c := atSample(t, Options{}, "4")
	c.now = c.now.AddDate(0, 0, 1)
	c.expect("ttl code", "(integer) 10")
	c.expect(":pause", "stays stopped")
	c.expect(":wait 4", "moved on by 4s")
	c.expect("ttl code", "(integer) 6")
}

func TestAStepForcesItsMode(t *testing.T) {
	c := atSample(t, Options{}, "4")
	c.expect("", "你好", "End of the lesson", `!\xe4`)
	c = atSample(t, Options{Style: format.Raw, Lang: i18n.English}, "1")
	c.expect("", "2", "!(integer)")
	c.enter(":lang zh")
	c.expect(":back", "开场白。", "!First")
}

func TestAPredictionHidesWhatGivesItAway(t *testing.T) {
	c := atSample(t, Options{}, "2")
	if status := c.Status(); !status.Lesson.HideViews || status.Prompt != "answer> " {
		t.Fatalf("the status is %+v", status)
	}
	c.expect("：keys", "answer first", "!jobs")
	c.expect("llen jobs", "Not yet", "an integer", "!2")
	c.expect("1", "the right number is higher")
	c.expect("(integer) 3", "rpush jobs c", "(integer) 3", "Right.")
	if c.Status().Lesson.HideViews {
		t.Error("the views stay hidden")
	}
	c.enter("")
	c.expect("llen jobs", "(integer) 2")
}

func TestATaskTakesAnyRightAnswer(t *testing.T) {
	c := atSample(t, Options{}, "3")
	c.expect("llen jobs", "Not yet", "expected:", `1) "a"`, "actual:", `2) "b"`)
	c.expect("type jobs", "!Not yet")
	c.expect("lpop jobs", "Not yet", `1) "b"`, "try again")
	c.expect("ltrim jobs 0 0 // keep one", "Right.")
	c.enter("")
	c.expect("", "1 of 2 solved, 0 seen")
}

func TestATaskStatesItsLimit(t *testing.T) {
	atSample(t, Options{}, "4").expect(":lesson 3", "Keep only a.", "may change data: 1")
}

func TestAnUnknownLessonNamesThoseThatComeNear(t *testing.T) {
	c := newConsole(t, Options{})
	c.expect(":lesson hash", "hashes", "hash-encodings", "!geo")
	c.expect(":lesson countrs", "counters")
	c.expect(":lesson qqqq", "there is no lesson", "!Similar")
}

func TestAWaitThatIsInterruptedIsNoPartOfTheAnswer(t *testing.T) {
	c := atSample(t, Options{}, "3")
	c.enter("blpop none 0")
	c.Interrupt()
	c.expect("rpop jobs", "Right.")
}

func TestHintsEndInTheSolutionWhichCountsAsSeen(t *testing.T) {
	c := atSample(t, Options{}, "3")
	c.expect(":hint", "Hint 1 of 2: Pop.")
	c.expect(":hint", "Hint 2 of 2: From the right.")
	c.expect(":hint", "Solution:", "rpop jobs", `"b"`)
	c.expect(":hint", "no exercise")
	c.enter(":back")
	c.expect("rpop jobs", "seen, not solved")
	c.enter("")
	c.expect("", "0 of 2 solved, 1 seen")
}

func TestSkippingATaskKeepsItsSolutionBack(t *testing.T) {
	atSample(t, Options{}, "3").expect("", "4/4", "!rpop")
	atSample(t, Options{AutoDelay: 1}, "3").expect("", "rpop", "!4/4")
}

func TestAnswersOutliveTheProgramAndOverwriteNothingElse(t *testing.T) {
	atSample(t, Options{}, "2").enter("3", "", "rpop jobs")
	c := newConsole(t, Options{})
	c.expect(":lesson sample.md", "you reached step 3")
	c.expect(":answers mine.txt", "mine.txt")
	c.expect(":answers mine.txt", "!Overwrite")
	want := "[lesson \"sample\"]\n\n[exercise 1]\n> 3\n\n[exercise 2]\n> rpop jobs\n"
	if text, _ := os.ReadFile("mine.txt"); string(text) != want {
		t.Errorf("the file holds %q", text)
	}
	c.expect(":answers sample.md", "Overwrite")
	c.enter("n")
	if text, _ := os.ReadFile("sample.md"); string(text) != sampleLesson {
		t.Errorf("the lesson was overwritten with %q", text)
	}
}

func TestAnswersAskBeforeANameOrAnAnswerIsLost(t *testing.T) {
	c := atSample(t, Options{}, "2")
	c.enter("3")
	for old, question := range map[string]string{
		"[lesson \"sample\"]\n\n[exercise 1]\n> 2\n\n[exercise 2]\n":              "!Overwrite",
		"[lesson \"sample\"]\n李四\n[exercise 1]\n> 2\n\n[exercise 2]\n":            "Overwrite",
		"[lesson \"sample\"]\n\n[exercise 1]\n> 2\n\n[exercise 2]\n> rpop jobs\n": "Overwrite",
	} {
		if err := os.WriteFile("old.txt", []byte(old), 0o600); err != nil {
			t.Fatal(err)
		}
		c.expect(":answers old.txt", question)
		c.Interrupt()
	}
	c.expect(":answers .", "a folder or a device")
	c.expect(":lesson "+os.DevNull, "a folder or a device")
}

func TestAnAnswerWithAControlCharacterCanStillBeMarked(t *testing.T) {
	c := atSample(t, Options{}, "3")
	t.Setenv("HOME", ".")
	t.Setenv("USERPROFILE", ".")
	c.enter("get \x1b[2J", "rpop jobs", ":answers ~/mine.txt")
	text, _ := os.ReadFile("mine.txt")
	answers, err := c.lesson.Lesson.ParseAnswers("mine.txt", string(text))
	if err != nil || answers[2][0] != `get "\x1b[2J"` || !c.lesson.Lesson.Mark(t.Context(), OpenConsole, answers)[1].Solved {
		t.Errorf("%v in %q", err, text)
	}
}

func TestAScriptInALessonStopsOnlyOnCtrlC(t *testing.T) {
	const script = `eval "for i = 1, 1e5 do end return 7" 0`
	c := atSample(t, Options{}, "4")
	c.expect(script, "(integer) 7")
	c.enter(":lesson 1")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	c.Command(stopped, linestart.Command(script))
	expectParts(t, "after Ctrl-C", c.printed(), "interrupted")
}

func TestTheListShowsProgress(t *testing.T) {
	t.Setenv("REDISIM_STATE_DIR", t.TempDir())
	c, first := newConsole(t, Options{}), lessons.Course()[0]
	c.enter(":lesson " + first.ID + " 2")
	c.expect(":lessons", first.ID, "step 2/")
	for !c.lesson.Finished() {
		c.enter("")
	}
	c.expect(":lessons "+first.Topic, first.ID, "solved")
	c.expect("", lessons.Course()[1].Title.EN)
	c.expect(":lessons nothing", "the topics are", "hash")
	c.expect(":lesson "+first.ID+" 999", "no step 999")
}

func TestALessonsConsoleReachesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, command := range colonCommands() {
		console := OpenConsole(lessons.Start{})
		result := console.Run(t.Context(), ":"+command.name+" file", lessons.AnyMode)
		if command.files && (result.Err == nil || lessons.IsPlayable(":"+command.name) || lessons.IsPlayable("："+command.name)) {
			t.Errorf(":%s is allowed", command.name)
		}
	}
	if left, _ := filepath.Glob("*"); len(left) > 0 {
		t.Errorf("a console wrote %v", left)
	}
}
