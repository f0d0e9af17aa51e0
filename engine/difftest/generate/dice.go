package generate

import (
	"math/rand/v2"
	"strconv"
)

// dice is the one source of chance of an episode.
type dice struct{ *rand.Rand }

func (d dice) percent(chance int) bool { return d.IntN(100) < chance }

// between includes both ends.
func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }

func (d dice) number(low, high int) string { return strconv.Itoa(d.between(low, high)) }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }
