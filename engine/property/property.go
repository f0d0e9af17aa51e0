// Package property runs the project's property tests with a fixed seed, so that every run of the
// tests is the same. Only tests import it. To explore further, set RAPID_SEED and RAPID_CHECKS.
package property

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check is rapid.Check with seed 1, unless another has been asked for.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
	rapid.Check(t, property)
}
