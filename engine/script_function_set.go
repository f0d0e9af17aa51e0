package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"redisim/engine/internal/script"
	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

// functionSet is the loaded libraries, and the world in which the next one is loaded.
type functionSet struct {
	libraries map[string]*script.Library
	// byName has every function under its name in lower case.
	byName map[string]*script.Function
	world  *script.World
}

func newFunctionSet() *functionSet {
	return &functionSet{libraries: map[string]*script.Library{}, byName: map[string]*script.Function{}}
}

func (s *functionSet) clone() *functionSet {
	return &functionSet{maps.Clone(s.libraries), maps.Clone(s.byName), s.world}
}

func (s *functionSet) sorted() []*script.Library {
	return slices.SortedFunc(maps.Values(s.libraries), func(a, b *script.Library) int { return cmp.Compare(a.Name, b.Name) })
}

func (s *functionSet) codes() (codes []string) {
	for _, library := range s.sorted() {
		codes = append(codes, library.Code)
	}
	return codes
}

func (s *functionSet) add(trail *undo.Trail, library *script.Library) {
	s.libraries[library.Name] = library
	for _, f := range slices.Backward(library.Functions) {
		s.byName[strings.ToLower(f.Name)] = f
	}
	trail.OnRollback(func() { s.remove(nil, library) })
}

func (s *functionSet) remove(trail *undo.Trail, library *script.Library) {
	delete(s.libraries, library.Name)
	for _, f := range library.Functions {
		delete(s.byName, strings.ToLower(f.Name))
	}
	trail.OnRollback(func() { s.add(nil, library) })
}

// load adds a library, or else changes nothing. taken words the error for a name that is in use;
// if it is "", the library takes the other's place.
func (s *functionSet) load(trail *undo.Trail, v version.Version, code, taken string) (name string, err error) {
	library, err := script.ParseLibrary(code)
	if err != nil {
		return "", err
	}
	old := s.libraries[library.Name]
	if old != nil && taken != "" {
		return "", fmt.Errorf(taken, library.Name)
	}
	if s.world == nil || s.world.Version() != v {
		s.world = script.NewLibraryWorld(v)
	}
	if err := cmp.Or(s.world.Load(library), s.checkRoom(library, old)); err != nil {
		return "", err
	}
	if old != nil {
		s.remove(trail, old)
	}
	s.add(trail, library)
	return library.Name, nil
}

// checkRoom tells whether a library's functions can join, when those of old, which may be nil, go.
func (s *functionSet) checkRoom(library, old *script.Library) error {
	for _, f := range library.Functions {
		if other := s.byName[strings.ToLower(f.Name)]; other != nil && (old == nil || !slices.Contains(old.Functions, other)) {
			return fmt.Errorf("ERR Function %s already exists", f.Name)
		}
	}
	if len(s.byName)+len(library.Functions) > MaxFunctions {
		return overLimit("the loaded functions", MaxFunctions)
	}
	return nil
}
