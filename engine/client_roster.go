package engine

import (
	"cmp"
	"maps"
	"slices"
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
func (r *roster) add(p place, c *Client) bool {
	if slices.Contains(r.clients[p], c) {
		return false
	}
	r.insert(p, len(r.clients[p]), c)
	c.trail().OnRollback(func() { r.takeOut(p, c) })
	return true
}

// remove is rolled back by putting the client in again, not by restoring the list, which outside
// clients may have joined or left since.
func (r *roster) remove(p place, c *Client) {
	if at := r.takeOut(p, c); at >= 0 {
		c.trail().OnRollback(func() { r.insert(p, at, c) })
	}
}

func (r *roster) insert(p place, at int, c *Client) {
	if r.clients == nil {
		r.clients = map[place][]*Client{}
	}
	r.clients[p] = slices.Insert(slices.Clip(r.clients[p]), min(at, len(r.clients[p])), c)
}

func (r *roster) takeOut(p place, c *Client) (at int) {
	clients := r.clients[p]
	switch at = slices.Index(clients, c); {
	case at >= 0 && len(clients) == 1:
		delete(r.clients, p)
	case at >= 0:
		r.clients[p] = slices.Concat(clients[:at], clients[at+1:])
	}
	return at
}

// places gives those that have clients, sorted so that a seed decides everything.
func (r *roster) places() []place {
	return slices.SortedFunc(maps.Keys(r.clients), func(a, b place) int {
		return cmp.Or(cmp.Compare(a.db, b.db), cmp.Compare(a.name, b.name))
	})
}
