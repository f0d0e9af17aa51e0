package types

// Prefetch reads a value's header and both ends of its compact bytes, to bring them into the
// processor's cache. The result means nothing, but must be used, or the reads are optimised away.
func Prefetch(value Value) byte {
	switch v := value.(type) {
	case *RawString:
		return ends(v.bytes)
	case *Hash:
		return ends(v.compact.block.Bytes())
	case *List:
		return ends(v.compact.Bytes())
	case *Set:
		return ends(v.compact.Bytes()) + ends(v.integers.Bytes())
	case *ZSet:
		return ends(v.compact.Bytes())
	}
	return 0
}

func ends(data []byte) byte {
	if len(data) == 0 {
		return 0
	}
	return data[0] + data[len(data)-1]
}
