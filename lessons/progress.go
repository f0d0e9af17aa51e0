package lessons

// Progress is how far a student has come in one lesson.
type Progress struct {
	// Step is the furthest step reached, and Done tells whether that was the end.
	Step int  `json:"step"`
	Done bool `json:"done"`
	// Attempts are by the exercises' numbers.
	Attempts map[int]Attempt `json:"attempts,omitempty"`
}

// Outcome is what became of an exercise. A later one is never replaced by an earlier one.
type Outcome uint8

// The outcomes. An exercise whose solution was shown is Seen, whatever the student typed after that.
const (
	Tried Outcome = iota
	Seen
	Solved
)

// Attempt is an exercise's outcome, with the student's own last answer.
type Attempt struct {
	Outcome Outcome  `json:"outcome"`
	Answer  []string `json:"answer,omitempty"`
}

// Merge adds newer progress, and loses nothing that was reached before.
func (p *Progress) Merge(newer Progress) {
	p.Step, p.Done = max(p.Step, newer.Step), p.Done || newer.Done
	for number, attempt := range newer.Attempts {
		old := p.Attempts[number]
		if len(attempt.Answer) == 0 || old.Outcome == Solved && attempt.Outcome != Solved {
			attempt.Answer = old.Answer
		}
		attempt.Outcome = max(attempt.Outcome, old.Outcome)
		if p.Attempts == nil {
			p.Attempts = map[int]Attempt{}
		}
		p.Attempts[number] = attempt
	}
}

// Count gives the number of exercises with an outcome.
func (p Progress) Count(outcome Outcome) (n int) {
	for _, attempt := range p.Attempts {
		if attempt.Outcome == outcome {
			n++
		}
	}
	return n
}

// Answers gives the student's last answers.
func (p Progress) Answers() Answers {
	answers := Answers{}
	for number, attempt := range p.Attempts {
		answers[number] = attempt.Answer
	}
	return answers
}
