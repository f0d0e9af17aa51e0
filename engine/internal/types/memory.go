package types

import (
	"redisim/engine/internal/dict"
	"redisim/engine/internal/jemalloc"
	"redisim/engine/version"
)

// This file has the parts from which each type models what MEMORY USAGE reports.

// Sizes of real Redis's structs on a 64-bit machine.
const (
	objectBytes    = 16
	dictEntryBytes = 24
	pointerBytes   = 8
	// shortText is the length from which a string's header has room to record spare capacity.
	shortText = 1 << 5
)

// KeyMemory models the bytes of a key together with its value.
func KeyMemory(env *Env, name []byte, value Value, expires bool) int {
	if !env.Version.Has(version.EmbeddedKeys) {
		return dictEntryBytes + jemalloc.Round(textBytes(len(name))) + value.Memory()
	}
	const longKey, deadlineBytes = 128, 8
	key := 1 + textBytes(len(name))
	if expires || len(name) >= longKey {
		key += deadlineBytes
	}
	if _, embedded := value.(*ShortString); embedded {
		return jemalloc.Round(key + value.Memory())
	}
	return jemalloc.Round(key+objectBytes) + value.Memory() - objectBytes
}

// textBytes is the size of one of Redis's strings: a header that grows with the length, the bytes,
// and a closing zero.
func textBytes(length int) int {
	if length < shortText {
		return 1 + length + 1
	}
	return bufferBytes(length)
}

// bufferBytes is textBytes for a string that may grow, which never has the smallest header.
func bufferBytes(length int) int {
	switch {
	case length < 1<<8:
		return 3 + length + 1
	case length < 1<<16:
		return 5 + length + 1
	default:
		return 9 + length + 1
	}
}

// usable gives the length that fits into the allocation that a buffer of some length gets.
func usable(length int) int {
	return length + jemalloc.Round(bufferBytes(length)) - bufferBytes(length)
}

func (env *Env) textMemory(length int) int {
	if length < shortText && env.Version.Has(version.EmbeddedKeys) {
		return textBytes(length)
	}
	return jemalloc.Round(textBytes(length))
}

// fieldMemory is what a field and its value add to their entry of a hash table.
func (env *Env) fieldMemory(field, value int) int {
	const mostEmbedded, embeddedValueHeader, valuePointer = 128, 4, 10
	switch embedded := textBytes(field) + embeddedValueHeader + value; {
	case !env.Version.Has(version.EmbeddedKeys):
		return env.textMemory(field) + env.textMemory(value)
	case embedded <= mostEmbedded:
		return embedded
	default:
		return textBytes(field) + valuePointer + env.textMemory(value)
	}
}

// rankedMemory is what a member adds to its node of a skip list.
func (env *Env) rankedMemory(member int) int {
	if !env.Version.Has(version.EmbeddedKeys) {
		return env.textMemory(member)
	}
	const lowestNode = 32
	return jemalloc.Round(lowestNode+textBytes(member)) - lowestNode - pointerBytes
}

func (env *Env) blockMemory(size int) int {
	if env.Version.Has(version.RoundedBlocks) {
		return jemalloc.Round(size)
	}
	return size
}

// dictMemory is a hash table without the strings that it points to, and without RehashMemory.
func dictMemory[V any](env *Env, d *dict.Dict[V]) int {
	return version.DictBytes.In(env.Version) + d.Len()*dictEntryBytes + (d.Buckets()-d.OldBuckets())*pointerBytes
}

// RehashMemory is the old table of a value that is being rehashed. It is no part of Value.Memory,
// which only a write may change, since the engine's totals follow writes alone.
func RehashMemory(value Value) int {
	switch value := value.(type) {
	case *Hash:
		if value.table != nil {
			return value.table.fields.OldBuckets() * pointerBytes
		}
	case *Set:
		if value.table != nil {
			return value.table.OldBuckets() * pointerBytes
		}
	case *ZSet:
		if value.list != nil {
			return value.list.Members().OldBuckets() * pointerBytes
		}
	}
	return 0
}
