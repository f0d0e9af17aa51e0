package deadline

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

func TestQueueMatchesAListAndRollsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var (
			queue   Queue[int]
			tickets [20]Ticket
			trail   undo.Trail
		)
		model := slices.Repeat([]int64{Never}, len(tickets))
		check := func() {
			for owner, at := range model {
				if got := queue.When(tickets[owner]); got != at {
					t.Fatalf("%d is due at %d, want %d", owner, got, at)
				}
			}
			if first := slices.Min(model); queue.Next() != first || first != Never && model[queue.Owner(0)] != first {
				t.Fatalf("next is %d, want %d", queue.Next(), first)
			}
		}
		edit := func(steps int) {
			for range steps {
				owner := rapid.IntRange(0, len(tickets)-1).Draw(t, "owner")
				model[owner] = rapid.OneOf(rapid.Just(Never), rapid.Int64Range(1, 50)).Draw(t, "at")
				queue.Set(&trail, &tickets[owner], owner, model[owner])
				check()
			}
		}
		edit(40)
		mark, marked := trail.Mark(), slices.Clone(model)
		edit(40)
		trail.Rollback(mark)
		model = marked
		check()
		edit(10)
	})
}
