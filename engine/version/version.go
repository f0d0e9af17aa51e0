// Package version names the Redis versions that redisim simulates and holds the table of what
// they change. There is one implementation, with the behaviour of 8.8; types and reply helpers
// look a difference up here, and handlers never do. It imports nothing of the project.
package version

import (
	"slices"
	"strconv"
	"strings"
)

// Version is one simulated Redis. Later versions compare greater.
type Version uint8

// The simulated versions. The zero Version is none of them.
const (
	V30 Version = iota + 1
	V62
	V70
	V72
	V74
	V88

	// Default has the encodings that the tutorials print.
	Default = V62
)

// All lists the versions, oldest first.
var All = []Version{V30, V62, V70, V72, V74, V88}

// releases are the builds that the table was measured on.
var releases = Each[string]{"3.0.7", "6.2.6", "7.0.12", "7.2.11", "7.4.7", "8.8.0"}

// Parse reads a name such as "7.2".
func Parse(name string) (Version, bool) {
	at := slices.IndexFunc(All, func(v Version) bool { return v.String() == name })
	return Version(at + 1), at >= 0
}

// Names lists what Parse reads, oldest first.
func Names() (names []string) {
	for _, v := range All {
		names = append(names, v.String())
	}
	return names
}

// String gives the short name, such as "7.2".
func (v Version) String() string { return v.Release()[:3] }

// Release gives the full number that a server reports, such as "7.2.11".
func (v Version) Release() string { return releases.In(v) }

// Reaches reports whether v has what Redis added in a release such as "5.0.0" or "6.2".
func (v Version) Reaches(release string) bool { return rank(v.String()) >= rank(release) }

func rank(release string) int {
	major, rest, _ := strings.Cut(release, ".")
	minor, _, _ := strings.Cut(rest, ".")
	high, _ := strconv.Atoi(major)
	low, _ := strconv.Atoi(minor)
	return high*100 + low
}

// Each is a row of the table with a value for each version, in the order of All.
type Each[T any] [6]T

// In gives the row's value for one version.
func (row *Each[T]) In(v Version) T { return row[v-1] }

// Trait is a row of the table that holds for a range of versions, both ends included.
type Trait struct{ First, Last Version }

// Has reports whether the trait holds for v.
func (v Version) Has(t Trait) bool { return t.First <= v && v <= t.Last }

func since(v Version) Trait { return Trait{v, V88} }
func until(v Version) Trait { return Trait{V30, v} }
