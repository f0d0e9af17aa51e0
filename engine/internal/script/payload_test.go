package script

import (
	"slices"
	"testing"
)

// FuzzPayload goes behind the checksum, which no fuzzer would get past.
func FuzzPayload(f *testing.F) {
	f.Add([]byte("\xf5\x03abc"))
	f.Add([]byte("\xf5\xc3\x05\x0c\x00a\xe0\x02\x00"))
	f.Add([]byte("\xf5\x80\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		codes, err := readLibraries(data)
		if err != nil {
			return
		}
		if again, err := Undump(Dump(codes)); err != nil || !slices.Equal(again, codes) {
			t.Errorf("%q came back as %q, %v", codes, again, err)
		}
	})
}
