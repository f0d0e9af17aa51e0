package engine

import (
	"errors"
	"math"
)

var errLimitNegative = errors.New("ERR LIMIT can't be negative")

// setOperation is a way to combine sets or sorted sets.
type setOperation uint8

const (
	union setOperation = iota
	intersection
	difference
)

type operand interface {
	Len() int
	Memory() int
}

// checkWork refuses an operation that would look at too many elements, as one that names a large
// key again and again does. A limit other than 0 is that of the result's length.
func checkWork[S operand](op setOperation, sets []S, limit int64) error {
	each, total := math.MaxInt, 0
	switch op {
	case intersection:
		each = orAll(limit)
		for _, s := range sets {
			each = min(each, s.Len())
		}
	case difference:
		each = sets[0].Len()
	}
	for _, s := range sets {
		total += min(s.Len(), each)
	}
	if total > MaxCombined/memberWeight(sets) {
		return overLimit("the elements that one command combines", MaxCombined)
	}
	return nil
}

// memberWeight counts a long member as one element for each KB, since each set hashes it anew.
// Among a few sets that cannot add up to much.
func memberWeight[S operand](sets []S) int {
	const few, bytesOfAnElement = 8, 1024
	weight := 1
	if len(sets) > few {
		for _, s := range sets {
			weight = max(weight, s.Memory()/max(s.Len(), 1)/bytesOfAnElement)
		}
	}
	return weight
}

func parseCardLimit(rest words) (limit int64, err error) {
	for len(rest) > 0 && err == nil {
		if !rest.takeBefore("limit", 1) {
			return 0, errSyntax
		}
		limit, err = parseAtLeast(rest.next(), 0, errLimitNegative)
	}
	return limit, err
}
