package types

import (
	"redisim/engine/internal/stream"
	"redisim/engine/version"
)

// CreateGroup adds a group under a name that is free.
func (s *Stream) CreateGroup(name []byte, cursor stream.Cursor) {
	s.MoveGroup(s.Groups.Create(s.env.Trail, string(name), cursor), cursor)
}

// MoveGroup sets a group's cursor.
func (s *Stream) MoveGroup(g *stream.Group, cursor stream.Cursor) {
	if s.env.Version.Has(version.EntriesReadCapped) {
		// The count of added entries is unsigned, and passes 2^63 after XSETID has set it high.
		if added := s.Log.History().Added; cursor.Read >= 0 && uint64(cursor.Read) > uint64(added) {
			cursor.Read = added
		}
	}
	g.Move(s.env.Trail, cursor)
	s.env.wroteGroup(s, g)
}

// DestroyGroup removes a group.
func (s *Stream) DestroyGroup(g *stream.Group) { s.Groups.Destroy(s.env.Trail, g) }

// AddConsumer adds a consumer under a name that is free.
func (s *Stream) AddConsumer(g *stream.Group, name []byte, now int64) *stream.Consumer {
	s.env.wroteGroup(s, g)
	return g.AddConsumer(s.env.Trail, string(name), now)
}

// RemoveConsumer removes a consumer, and with it the entries that it has pending.
func (s *Stream) RemoveConsumer(g *stream.Group, c *stream.Consumer) {
	g.RemoveConsumer(s.env.Trail, c)
	s.env.wroteGroup(s, g)
}

// Acknowledge ends an entry's wait in a group, and reports whether it was pending.
func (s *Stream) Acknowledge(g *stream.Group, id stream.ID) bool {
	pending := g.Acknowledge(s.env.Trail, id)
	if pending {
		s.env.wroteGroup(s, g)
	}
	return pending
}

// HandBack is XNACK for one entry: it stays pending with no owner, for anyone to claim at once.
// Recount gives its new delivery count. Force makes an entry pending if it was not.
func (s *Stream) HandBack(g *stream.Group, id stream.ID, force bool, recount func(int64) int64) bool {
	var count int64
	if p := g.Pending.Get(id); p != nil {
		count = p.Count
	} else if _, exists := s.Log.Get(id); !force || !exists {
		return false
	}
	g.Assign(s.env.Trail, id, stream.Delivery{Count: recount(count)})
	s.env.wroteGroup(s, g)
	return true
}

// ShowsLag reports whether the chosen version keeps count of the entries added and read.
func (s *Stream) ShowsLag() bool { return s.env.Version.Has(version.StreamLag) }

// Lag counts the entries that a group has still to read, unless deletions hide the number.
func (s *Stream) Lag(g *stream.Group) (lag int64, known bool) {
	history, first := s.Log.History(), s.Log.First()
	allUnread := s.Len() == 0 || g.Delivered.Before(first) && history.MaxDeleted.Before(first)
	if history.Added == 0 || allUnread && s.env.Version.Has(version.LagHeedsCursor) {
		return int64(s.Len()), true
	}
	read := g.Read
	if read == stream.Unknown || s.deletedFrom(g.Delivered) {
		read = s.addedUpTo(g.Delivered)
	}
	return history.Added - read, read != stream.Unknown
}

// advance moves a group's cursor on to the next entry.
func (s *Stream) advance(g *stream.Group, id stream.ID) {
	skips := s.deletedFrom(id)
	if s.env.Version.Has(version.LagHeedsCursor) {
		skips = g.Delivered.Before(s.Log.First()) || s.deletedFrom(g.Delivered)
	}
	read := g.Read + 1
	if g.Read == stream.Unknown || skips {
		read = s.addedUpTo(id)
	}
	g.Move(s.env.Trail, stream.Cursor{Delivered: id, Read: read})
	s.env.wroteGroup(s, g)
}

// deletedFrom reports whether XDEL may have left a gap at an ID or after it.
func (s *Stream) deletedFrom(id stream.ID) bool {
	deleted := s.Log.History().MaxDeleted
	if deleted.Before(s.Log.First()) && !s.env.Version.Has(version.LagHeedsCursor) {
		return false
	}
	return s.Len() > 0 && deleted != (stream.ID{}) && !deleted.Before(id)
}

// addedUpTo counts the entries ever added up to an ID. That is known only at the stream's ends.
func (s *Stream) addedUpTo(id stream.ID) int64 {
	history, first := s.Log.History(), s.Log.First()
	gone := history.Added - int64(s.Len())
	switch {
	case history.Added == 0 || s.Len() == 0 && !history.Last.Before(id):
		return history.Added
	case id != (stream.ID{}) && id.Before(history.MaxDeleted) && s.env.Version.Has(version.LagHeedsCursor):
		return stream.Unknown
	case id == history.Last:
		return history.Added
	case history.Last.Before(id) || first.Before(id) || !history.MaxDeleted.Before(first):
		return stream.Unknown
	case id == first:
		return gone + 1
	default:
		return gone
	}
}
