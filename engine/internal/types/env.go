package types

import (
	"math/rand/v2"

	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

// Env is what all values of one engine share.
type Env struct {
	Version version.Version
	// Limits holds the present value of each Limit.
	Limits [limitCount]int
	// Trail records changes to values, unless it is nil.
	Trail *undo.Trail
	Rand  *rand.Rand
	// Seed orders the entries of hash tables.
	Seed uint64
	// Scratch is room for the digits of a member and of its value that are stored as numbers.
	Scratch [2][32]byte
	causes  []explanation
}

type explanation struct {
	value Value
	cause Cause
}

// NewEnv makes an Env with the default limits.
func NewEnv(v version.Version, random *rand.Rand) *Env {
	env := &Env{Version: v, Rand: random, Seed: random.Uint64()}
	for limit := range env.Limits {
		env.Limits[limit] = Limit(limit).Default()
	}
	return env
}

// explain records why a value has just left an encoding, or was not born in its smallest one.
func (env *Env) explain(value Value, cause Cause) {
	if last := len(env.causes) - 1; last >= 0 && env.causes[last].value == value {
		env.causes = env.causes[:last]
	}
	env.causes = append(env.causes, explanation{value, cause})
}

// CauseFor gives the latest cause that the present command recorded for a value.
func (env *Env) CauseFor(value Value) (cause Cause) {
	for _, e := range env.causes {
		if e.value == value {
			cause = e.cause
		}
	}
	return cause
}

// ForgetCauses ends a command.
func (env *Env) ForgetCauses() {
	if len(env.causes) > 0 {
		clear(env.causes)
		env.causes = env.causes[:0]
	}
}
