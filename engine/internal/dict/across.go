package dict

// HasKeyOf reports whether the Dict has the key of an entry of another. It changes nothing.
// With equal seeds the stored hash serves, so a miss does not fetch the key at all.
func (d *Dict[V]) HasKeyOf(other *Dict[V], e *Entry[V]) bool {
	if d.seed != other.seed {
		return d.Peek(e.Key()) != nil
	}
	return *d.link(e.hash, e.Key()) != nil
}
