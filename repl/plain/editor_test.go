package plain

import (
	"strings"
	"testing"
)

func TestEditingKeys(t *testing.T) {
	// A bar marks the cursor.
	for _, c := range []struct{ line, keys, want string }{
		{"你好，|世界", "left backspace", "你|，世界"},
		{"set k 李四 |x", "ctrl+w", "set k |x"},
		{"ab|cd", "ctrl+k home ctrl+y", "cd|ab"},
		{"ab|cd", "ctrl+u end delete", "cd|"},
		{"get key|", "alt+b alt+d", "get |"},
		{"|get key", "ctrl+right ctrl+d", "get |ey"},
		{"|", "delete backspace ctrl+t f9", "|"},
	} {
		e, err := newEditor()
		if err != nil {
			t.Fatal(err)
		}
		before, after, _ := strings.Cut(c.line, "|")
		e.SetLine(before, after)
		for key := range strings.FieldsSeq(c.keys) {
			e.press(key, "")
		}
		if before, after := e.Line(); before+"|"+after != c.want {
			t.Errorf("%s on %s gives %s|%s, want %s", c.keys, c.line, before, after, c.want)
		}
		if err := e.close(); err != nil {
			t.Error(err)
		}
	}
}
