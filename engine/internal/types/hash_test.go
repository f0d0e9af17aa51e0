package types

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/deadline"
	"redisim/engine/property"
	"redisim/engine/shape"
)

type modelField struct {
	value string
	at    int64
}

func hashFields(h *Hash) map[string]modelField {
	fields := map[string]modelField{}
	h.form().each(h.env, func(field, value []byte, at int64) bool {
		fields[string(field)] = modelField{string(value), at}
		return true
	})
	return fields
}

func TestHashMatchesAMapAndRollsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		env, h, model := tightEnv(t, shape.HashEntries, shape.HashValue), new(Hash), map[string]modelField{}
		h.Attach(env)
		h.Set([]byte("first"), nil)
		model["first"] = modelField{"", deadline.Never}
		checkRollback(t, env, h, func() {
			field, value := setMemberTexts().Draw(t, "field"), setMemberTexts().Draw(t, "value")
			at := rapid.Int64Range(1, 9).Draw(t, "at")
			old, had := model[string(field)]
			got, found := h.Get(field)
			right := found == had && string(got) == old.value
			switch kind := rapid.IntRange(0, 9).Draw(t, "kind"); {
			case kind == 9:
				h.Expire(at)
				maps.DeleteFunc(model, func(_ string, f modelField) bool { return f.at <= at })
			case kind == 8:
				right = right && h.Delete(field) == had
				delete(model, string(field))
			case kind >= 4 && had:
				h.SetDeadline(field, at)
				h.Update(field, value)
				model[string(field)] = modelField{string(value), at}
			default:
				right = right && h.Set(field, value) != had
				model[string(field)] = modelField{string(value), deadline.Never}
			}
			if !right || h.Len() != len(model) || !maps.Equal(hashFields(h), model) || !maps.Equal(hashFields(h.Clone().(*Hash)), model) {
				t.Fatalf("the %s holds %v, want %v", h.Encoding(), hashFields(h), model)
			}
		})
	})
}
