package main

import (
	"testing"

	tt "redisim/repl/termtest"
)

func TestTheNextPromptOffersTheKeysBack(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24)
		u.Enter("set 名字 李四")
		u.See("OK")
		u.Type(tt.Ctrl('d'))
		u.SeeExit(0)

		u = start(80, 24)
		u.See("you left 1 key")
		u.Enter(":load", "strlen 名字")
		u.See("(integer) 6")
	})
}
