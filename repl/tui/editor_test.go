package tui

import "testing"

func TestTheEditorKeepsTabsAndControlCharacters(t *testing.T) {
	const before, after = "set k \"李\t\x1b", "\u0085\ufffd\""
	e := newEditor()
	e.SetLine(before, after)
	if gotBefore, gotAfter := e.Line(); gotBefore != before || gotAfter != after {
		t.Errorf("the line is %q and %q", gotBefore, gotAfter)
	}
}
