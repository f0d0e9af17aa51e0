package types

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

func TestAReusedStringEqualsANewOne(t *testing.T) {
	for _, v := range version.All {
		env, reused := NewEnv(v, rand.New(rand.NewPCG(1, 2))), 0
		for _, key := range [][]byte{[]byte("k"), bytes.Repeat([]byte("k"), 60)} {
			for length := range 70 {
				old, text := EditableString(env, make([]byte, length+3)), bytes.Repeat([]byte("1"), length)
				old.Edit(length+3, 1)
				if _, want := PackString(env, nil, key, text); old.Reuse(key, text) {
					reused++
					if want == nil || !bytes.Equal(old.Bytes(), text) || old.Memory() != want.Memory() {
						t.Errorf("%v: %d bytes under a key of %d differ from a new string", v, length, len(key))
					}
				}
			}
		}
		text := make([]byte, 100)
		if env.Trail = new(undo.Trail); reused == 0 || EditableString(env, text).Reuse(nil, text) {
			t.Errorf("%v: %d strings were reused, and none may be while a rollback needs it", v, reused)
		}
	}
}
