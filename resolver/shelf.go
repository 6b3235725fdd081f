package resolver

import (
	"sync"

	"boutsim/internal/play"
)

// mostOutcomes bounds the tables that are kept. Dropping one costs only the time to build it again.
const mostOutcomes = 200_000

// A shelf holds the tables of a ruleset, for all of its games and goroutines.
type shelf struct {
	mu     sync.Mutex
	tables map[shelfKey]built
	held   int
}

type shelfKey struct {
	digest [32]byte
	keys   string
	limits play.Limits
}

// A built is a table and the steps that it took. The table is nil if it was too large.
type built struct {
	*play.Table
	steps int
}

func (b built) size() int {
	if b.Table == nil {
		return 1
	}
	return 1 + len(b.Outcomes)
}

func (s *shelf) get(key shelfKey) (built, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	b, known := s.tables[key]
	return b, known
}

func (s *shelf) put(key shelfKey, b built) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held += b.size(); s.tables == nil || s.held > mostOutcomes {
		s.tables, s.held = map[shelfKey]built{}, b.size()
	}
	s.tables[key] = b
}
