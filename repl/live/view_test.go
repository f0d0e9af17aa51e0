package live

import (
	"testing"

	"redisim/repl/styled"
)

func TestTheCursorStandsOnItsCharacter(t *testing.T) {
	for _, c := range []struct {
		before, after string
		x, y, rows    int
	}{
		{"", "", 0, 0, 1},
		{"a，", "b", 3, 0, 1},
		{"abcde", "", 0, 1, 2},  // a full row has no cell left for the cursor
		{"abcd", "字", 0, 1, 2},  // a wide character moves down whole
		{"abcd字", "e", 2, 1, 2}, // and leaves a gap that counts for nothing
	} {
		view := wrapAtCursor(styled.Plain.Line(c.before+c.after), len(c.before), 5)
		if view.X != c.x || view.Y != c.y || len(view.Rows) != c.rows {
			t.Errorf("%s|%s: at %d,%d of %d rows, want %d,%d of %d", c.before, c.after, view.X, view.Y, len(view.Rows), c.x, c.y, c.rows)
		}
	}
}

func TestCroppingKeepsTheCursorsRow(t *testing.T) {
	for offset, want := range "abcde" {
		view := wrapAtCursor(styled.Plain.Line("abcde"), offset, 1).cropped(2)
		if len(view.Rows) != 2 || view.Rows[view.Y].String() != string(want) {
			t.Errorf("the cursor on %c is on row %d of %v", want, view.Y, view.Rows)
		}
	}
}
