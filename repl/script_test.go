package repl

import (
	"context"
	"testing"
	"time"
)

func TestCtrlCEndsAnEndlessScriptAndUndoTakesItsWritesBack(t *testing.T) {
	c := newConsole(t, Options{})
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	c.Run(ctx, `eval "redis.call('set', 'k', 'v') while true do end" 0`)
	expectParts(t, "the script", c.printed(), "Script interrupted by the user")
	c.expect("get k", `"v"`)
	c.enter(":undo")
	c.expect("get k", "(nil)")
}
