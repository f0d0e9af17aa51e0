package types

import (
	"math/rand/v2"

	"redisim/engine/internal/block"
	"redisim/engine/internal/num"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// Env is what all values of one engine share.
type Env struct {
	Version version.Version
	// Limits holds the present value of each Limit.
	Limits [shape.LimitCount]int
	// Trail records changes to values, unless it is nil.
	Trail *undo.Trail
	Rand  *rand.Rand
	// Seed orders the entries of hash tables.
	Seed uint64
	// Digits is room to print a member and its value that are stored as integers.
	Digits [2]block.Digits
	// Observed asks values to remember what only the X-ray needs, such as their last search.
	Observed    bool
	floatDigits [num.MaxFloatDigits]byte
	causes      []explanation
	edits       Edits
}

type explanation struct {
	value Value
	cause shape.Cause
}

// NewEnv makes an Env with the default limits.
func NewEnv(v version.Version, random *rand.Rand) *Env {
	return &Env{Version: v, Limits: DefaultLimits(), Rand: random, Seed: random.Uint64()}
}

// DefaultLimits gives the limits of a fresh server.
func DefaultLimits() (limits [shape.LimitCount]int) {
	for limit := range shape.LimitCount {
		limits[limit] = limit.Default()
	}
	return limits
}

// FloatText prints a double as the chosen version does. The text holds until the next call.
func (env *Env) FloatText(f float64) []byte {
	if env.Version.Has(version.ShortFloats) {
		return num.AppendFloatShort(env.floatDigits[:0], f)
	}
	return num.AppendFloat17(env.floatDigits[:0], f)
}

// explain records why a value has just left an encoding, or was not born in its smallest one.
func (env *Env) explain(value Value, cause shape.Cause) {
	if last := len(env.causes) - 1; last >= 0 && env.causes[last].value == value {
		env.causes = env.causes[:last]
	}
	env.causes = append(env.causes, explanation{value, cause})
}

// CauseFor gives the latest cause that the present command recorded for a value.
func (env *Env) CauseFor(value Value) (cause shape.Cause) {
	for _, e := range env.causes {
		if e.value == value {
			cause = e.cause
		}
	}
	return cause
}

// ForgetCauses ends a command.
func (env *Env) ForgetCauses() {
	if env.edits.value != nil {
		env.edits = Edits{}
	}
	if len(env.causes) > 0 {
		clear(env.causes)
		env.causes = env.causes[:0]
	}
}

func (env *Env) gauge(measure shape.Measure, limit shape.Limit, now int) shape.Gauge {
	return shape.Gauge{Measure: measure, Limit: limit, Now: now, Max: env.Limits[limit]}
}

// exceeds tests a measure against a limit, and explains a value's conversion if it is over.
func (env *Env) exceeds(value Value, measure shape.Measure, limit shape.Limit, now int) bool {
	if now <= env.Limits[limit] {
		return false
	}
	env.explain(value, shape.Cause{Reason: shape.OverLimit, Gauge: env.gauge(measure, limit, now)})
	return true
}
