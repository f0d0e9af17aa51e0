package difftest

import (
	"slices"

	"redisim/engine/difftest/generate"
)

// mostReplays bounds the work on one difference, which may need hundreds of members.
const mostReplays = 400

// firstTries is how often a difference may fail to show again before it is reported as it came.
const firstTries = 3

// shrinker looks for fewer steps and words that show the same difference.
type shrinker struct {
	*tester
	best    *Difference
	replays int
}

func (t *tester) shrink(d *Difference) *Difference {
	s := &shrinker{tester: t, best: d}
	for !s.shows(d.Steps) {
		if d.Unsteady = s.replays == firstTries; d.Unsteady {
			return d
		}
	}
	s.dropSteps()
	for at := range slices.Backward(s.best.Steps) {
		s.dropWords(at)
	}
	s.dropSteps()
	return s.best
}

// shows plays steps, and keeps them if the difference is still there.
func (s *shrinker) shows(steps []generate.Step) bool {
	if s.replays++; s.replays > mostReplays {
		return false
	}
	g := &game{tester: s.tester, thorough: s.best.Aspect == Contents}
	if g.play(steps) != nil {
		return false
	}
	at := slices.IndexFunc(g.found, func(d *Difference) bool { return d.signature() == s.best.signature() })
	if at >= 0 {
		s.best = g.found[at]
	}
	return at >= 0
}

func (s *shrinker) dropSteps() {
	for size := len(s.best.Steps) - 1; size > 0; size /= 2 {
		for end := len(s.best.Steps) - 1; end > 0; end = min(end-size, len(s.best.Steps)-1) {
			s.shows(slices.Delete(slices.Clone(s.best.Steps), max(0, end-size), end))
		}
	}
}

// dropWords tries runs of whole groups of one, two and three words, and then single groups.
func (s *shrinker) dropWords(at int) {
	for _, size := range []int{384, 96, 24, 6, 3, 2, 1} {
		if at >= len(s.best.Steps) {
			return
		}
		length := len(s.best.Steps[at].Words)
		if length > 20*size {
			return
		}
		stride := max(1, size/6*6)
		for end := length; end > size && at < len(s.best.Steps); end -= stride {
			steps := slices.Clone(s.best.Steps)
			if words := steps[at].Words; end <= len(words) {
				words = slices.Delete(slices.Clone(words), end-size, end)
				if steps[at].Words = words; generate.Of(words) != nil && generate.Safe(words) {
					s.shows(steps)
				}
			}
		}
	}
}
