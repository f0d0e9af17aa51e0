package engine

import (
	"cmp"
	"maps"
	"slices"

	"redisim/engine/internal/undo"
)

// place is a key in a database, or a channel.
type place struct {
	db   int
	name string
}

// roster lists the clients that watch, wait for or subscribe to each place, in the order in which
// they came. A list is never edited in place, so it can be walked while clients leave.
type roster struct{ clients map[place][]*Client }

func (r *roster) at(db int, name []byte) []*Client {
	if len(r.clients) == 0 {
		return nil
	}
	return r.clients[place{db, string(name)}]
}

// add reports whether the client is new at the place.
func (r *roster) add(t *undo.Trail, p place, c *Client) bool {
	if slices.Contains(r.clients[p], c) {
		return false
	}
	r.set(t, p, append(slices.Clip(r.clients[p]), c))
	return true
}

func (r *roster) remove(t *undo.Trail, p place, c *Client) {
	if at := slices.Index(r.clients[p], c); at >= 0 {
		r.set(t, p, slices.Concat(r.clients[p][:at], r.clients[p][at+1:]))
	}
}

func (r *roster) set(t *undo.Trail, p place, clients []*Client) {
	if r.clients == nil {
		r.clients = map[place][]*Client{}
	}
	old := r.clients[p]
	t.OnRollback(func() { r.set(nil, p, old) })
	if len(clients) == 0 {
		delete(r.clients, p)
	} else {
		r.clients[p] = clients
	}
}

// places gives those that have clients, sorted so that a seed decides everything.
func (r *roster) places() []place {
	return slices.SortedFunc(maps.Keys(r.clients), func(a, b place) int {
		return cmp.Or(cmp.Compare(a.db, b.db), cmp.Compare(a.name, b.name))
	})
}
