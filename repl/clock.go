package repl

import "time"

// coarseClock can give one reading several times. Reading the system's clock takes as long as a
// simple command, and a run of such commands passes within a fraction of Redis's millisecond.
type coarseClock struct {
	source func() time.Time
	last   time.Time
	// repeats is how often each reading is given again, and left how often the last one still will be.
	repeats, left int
}

func (c *coarseClock) now() time.Time {
	switch {
	case c.left > 0:
		c.left--
	case c.source != nil:
		c.last, c.left = c.source(), c.repeats
	default:
		c.last, c.left = time.Now(), c.repeats
	}
	return c.last
}

// setRepeats also makes the next reading a fresh one.
func (c *coarseClock) setRepeats(repeats int) { c.repeats, c.left = repeats, 0 }
