package dict

import (
	"strconv"
	"testing"
)

func TestPrefetchFindsTheKeysAndChangesNothing(t *testing.T) {
	const size = 2*cachedBuckets + 100
	d := numbered(size)
	if _, target, _ := d.Layout(); target == nil || !d.OutgrowsCache() {
		t.Fatal("the test needs a large table in mid-rehash")
	}
	var keys [][]byte
	for i := range PrefetchGroup {
		keys = append(keys, []byte(strconv.Itoa(size-PrefetchGroup/2+i)))
	}
	before := layout(d)
	found := d.Prefetch(nil, keys)
	if len(found) != PrefetchGroup/2 || layout(d) != before {
		t.Errorf("found %d of %d entries; the layout is kept: %v", len(found), PrefetchGroup/2, layout(d) == before)
	}
}
