package repl

import (
	"context"

	"redisim/repl/xray"
)

// View gives the way to draw keys at a width, in the session's language and for its version.
func (s *Session) View(width int) (view xray.View) {
	s.do(context.Background(), func() { view = xray.View{Narrator: s.narrator(), Width: width} })
	return view
}

// Touch makes a key the one that Status names, as a command on it would, but without using it.
func (s *Session) Touch(db int, key string) {
	s.do(context.Background(), func() { s.bench.touched = Touched{db, key, true} })
}
