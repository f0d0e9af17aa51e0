package repl

import (
	"context"
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/lessons"
	"redisim/lessons/progress"
	"redisim/repl/styled"
)

func lessonCommands() []colonCommand {
	return []colonCommand{
		{name: "lessons", syntax: "[TOPIC|TUTORIAL]", run: (*Session).listLessons,
			summary: i18n.Text{EN: "list the lessons, with your progress", ZH: "列出课程和学习进度"}},
		{name: "lesson", syntax: "ID|off [STEP]", files: true, run: (*Session).chooseLesson,
			summary: i18n.Text{EN: "play a lesson or a file, or leave it", ZH: "开始一课或一个课程文件；off 退出"}},
		{name: "next", run: inLesson(func(r *lessonRun, _ []string) error { return r.next() }),
			summary: i18n.Text{EN: "go on in the lesson (Enter, PageDown)", ZH: "课程继续（回车、PageDown）"}},
		{name: "back", run: inLesson(func(r *lessonRun, _ []string) error { return r.back() }),
			summary: i18n.Text{EN: "go back a step (PageUp)", ZH: "课程后退一步（PageUp）"}},
		{name: "hint", run: inLesson(func(r *lessonRun, _ []string) error { return r.hint() }),
			summary: i18n.Text{EN: "help with an exercise; the solution comes last", ZH: "练习的提示；最后给出答案"}},
		{name: "answers", syntax: "FILE", files: true, run: inLesson((*lessonRun).writeAnswers),
			summary: i18n.Text{EN: "write your answers for a teacher", ZH: "把练习的答案写入文件，交给老师"}},
	}
}

var errNoLesson = i18n.Text{
	EN: "no lesson is being played; :lessons lists them, and :lesson ID starts one",
	ZH: "现在没有在上课；:lessons 列出课程，:lesson ID 开始一课",
}

func inLesson(run func(*lessonRun, []string) error) func(*Session, []string) error {
	return func(s *Session, args []string) error {
		if s.lesson == nil {
			return errNoLesson
		}
		return run(s.lesson, args)
	}
}

// chooseLesson takes a bare number for a step of the lesson in hand.
func (s *Session) chooseLesson(args []string) error {
	if strings.EqualFold(args[0], "off") {
		return inLesson(func(r *lessonRun, _ []string) error { return r.leave() })(s, nil)
	}
	if _, err := strconv.Atoi(args[0]); err == nil && s.lesson != nil && len(args) == 1 {
		return s.startLesson(s.lesson.Lesson, args[0])
	}
	name := expandHome(args[0])
	if err := refuseSpecial(name); err != nil && lessons.Find(name) == nil {
		return err
	}
	l, err := LoadLesson(name)
	if err != nil {
		return err
	}
	return s.startLesson(l, append(args, "1")[1])
}

func (s *Session) startLesson(l *lessons.Lesson, stepText string) error {
	step, err := strconv.Atoi(stepText)
	if err != nil {
		return i18n.Text{EN: "a step is a number, as in :lesson %s 3", ZH: "步骤要用数字表示，例如 :lesson %s 3"}.With(l.ID)
	}
	if err := l.CheckStep(step); err != nil {
		return err
	}
	if s.lesson == nil || progressKey(s.lesson.Lesson) != progressKey(l) || step == 1 {
		s.openLesson(l, false)
	}
	s.lesson.Lesson = l // a teacher's file may have been edited since
	s.lesson.move(func() { s.lesson.Go(s.ctx, step) })
	return nil
}

// openLesson introduces a lesson. Its first step takes the place of the student's workspace.
func (s *Session) openLesson(l *lessons.Lesson, unattended bool) {
	r := &lessonRun{session: s, unattended: unattended}
	r.Player = lessons.NewPlayer(l, r)
	r.Lecture = unattended || s.options.AutoDelay > 0
	if s.options.Mode == Interactive {
		r.progress = progress.Load()[progressKey(l)]
	}
	s.lesson = r
	s.show(styled.Strong.Line(s.say(l.Title)).Add(styled.Faint, "  Redis "+l.Version.String()))
	r.Say(lessons.Remark, i18n.Text{
		EN: "The lesson has keys of its own, and its clock moves only by :wait or a timeout.",
		ZH: "课程使用独立的键空间；课程里的时钟是停住的，只随 :wait 或超时前进。",
	})
	r.Say(lessons.Guide, i18n.Text{
		EN: "Enter goes on, :back goes back, :lesson off leaves. Try any command in between.",
		ZH: "回车继续，:back 后退，:lesson off 退出。中途可以随时输入任何命令。",
	})
	if reached := min(r.progress.Step, len(l.Steps)); reached > 1 && !r.progress.Done {
		r.Say(lessons.Guide, i18n.Text{EN: "Last time you reached step %[1]d: :lesson %[1]d goes there.", ZH: "上次学到第 %[1]d 步：输入 :lesson %[1]d 可以跳过去。"}.With(reached))
	}
}

// PlayLesson plays a lesson straight through, from a step that its CheckStep has passed.
func (s *Session) PlayLesson(ctx context.Context, l *lessons.Lesson, from int) {
	s.do(ctx, func() {
		s.openLesson(l, true)
		for s.lesson.Go(ctx, from); !s.lesson.Finished() && !s.stopped(); s.lesson.Next(ctx) {
			s.flush()
			s.sleep(s.options.AutoDelay)
		}
		s.lesson, s.bench = nil, s.home
	})
}

// move lets the player act, and says what comes next if that ends the lesson.
func (r *lessonRun) move(act func()) {
	if act(); !r.Finished() {
		return
	}
	s, count := r.session, len(r.Lesson.Exercises())
	s.show(nil)
	if count == 0 {
		r.Say(lessons.Praise, i18n.Text{EN: "End of the lesson.", ZH: "本课结束。"})
	} else {
		r.Say(lessons.Praise, i18n.Text{EN: "End of the lesson. Exercises: %d of %d solved, %d seen.", ZH: "本课结束。练习：解出 %d 道，共 %d 道，看过答案 %d 道。"}.
			With(r.progress.Count(lessons.Solved), count, r.progress.Count(lessons.Seen)))
	}
	if next := lessons.After(r.Lesson); next != nil {
		r.Say(lessons.Guide, i18n.Text{EN: "Enter starts the next lesson, \"%s\"; :lesson off returns to your own keys.", ZH: "回车开始下一课《%s》；:lesson off 回到你自己的数据。"}.With(next.Title))
	} else {
		r.Say(lessons.Guide, i18n.Text{EN: ":answers FILE writes your answers; :lesson off returns to your own keys.", ZH: "用 :answers 文件名 可以保存你的答案；:lesson off 回到你自己的数据。"})
	}
}

func (r *lessonRun) next() error {
	if next := lessons.After(r.Lesson); r.Finished() && next != nil {
		return r.session.startLesson(next, "1")
	}
	r.move(func() { r.Next(r.session.ctx) })
	return nil
}

func (r *lessonRun) back() error {
	r.move(func() { r.Back(r.session.ctx) })
	return nil
}

func (r *lessonRun) hint() error {
	if r.Asking() == nil {
		return i18n.Text{EN: "no exercise is being asked", ZH: "现在没有正在进行的练习"}
	}
	r.move(func() { r.Hint(r.session.ctx) })
	return nil
}

func (r *lessonRun) leave() error {
	s := r.session
	s.lesson, s.bench = nil, s.home
	s.note(i18n.Text{EN: "back at your own keys", ZH: "已回到你自己的数据"})
	return nil
}

// status gives the zero value outside a lesson.
func (r *lessonRun) status() (status LessonStatus) {
	if r == nil {
		return status
	}
	status = LessonStatus{
		ID: styled.Safe(r.Lesson.ID), Title: styled.Safe(r.session.say(r.Lesson.Title)),
		Step: r.Step(), Steps: len(r.Lesson.Steps), Asking: r.predicting(), HideViews: r.predicting(),
		Proposing: r.Proposing(), Task: r.inTask(),
	}
	if !r.Finished() {
		status.AutoDelay = r.session.options.AutoDelay
	}
	return status
}
