package resp

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// readAll feeds the input in pieces of one size, and gives the commands and then any error.
func readAll(r *Requests, input []byte, pieceSize int) (read []string) {
	for piece := range slices.Chunk(input, pieceSize) {
		r.Feed(piece)
		r.Upcoming(make([][]byte, 0, 2))
		for {
			args, err := r.Next()
			if err != nil {
				return append(read, strings.TrimPrefix(err.Error(), "ERR Protocol error: "))
			}
			if args == nil {
				break
			}
			read = append(read, fmt.Sprintf("%q", args))
		}
	}
	return read
}

var requestCases = map[string]string{
	"*2\r\n$3\r\nGET\r\n$0\r\n\r\n*1\r\n$4\r\na\r\nb\r\n": `["GET" ""] ["a\r\nb"]`,
	"set k \"a b\"\r\n\r\n \nping\n":                      `["set" "k" "a b"] ["ping"]`,
	"*0\r\n*-1\r\n*-10\r\nping\r\n":                       `["ping"]`,
	"*2\r\n$3\r\nGET\r\n$1\r\n":                           ``,
	"*2147483647\r\n$999\r\nx":                            ``,
	"*2147483648\r\n":                                     `invalid multibulk length`,
	"*01\r\n":                                             `invalid multibulk length`,
	"*\r\n":                                               `invalid multibulk length`,
	"*1\r\n$-1\r\n":                                       `invalid bulk length`,
	"*1\r\n$1001\r\n":                                     `invalid bulk length`,
	"*1\r\n$99999999999999999999\r\n":                     `invalid bulk length`,
	"*1\r\n*1\r\n*1\r\n":                                  `expected '$', got '*'`,
	"*1\r\n\r\n":                                          "expected '$', got '\r'",
	"ping\r\nset k \"a\r\n":                               `["ping"] unbalanced quotes in request`,
}

func TestRequestsAreTheSameInAnyPieces(t *testing.T) {
	for input, want := range requestCases {
		for size := 1; size <= len(input); size++ {
			if got := strings.Join(readAll(&Requests{MaxBulk: 1000}, []byte(input), size), " "); got != want {
				t.Errorf("%q in pieces of %d: %s, want %s", input, size, got, want)
			}
		}
	}
}

func TestEndlessLinesAndLargeRequestsOfGuestsAreRefused(t *testing.T) {
	endless := strings.Repeat("1", MaxInline+1)
	for input, want := range map[string]string{
		endless: "too big inline request", "*" + endless: "too big mbulk count string", "*1\r\n$" + endless: "too big bulk count string",
		"*11\r\n": "unauthenticated multibulk length", "*1\r\n$16385\r\n": "unauthenticated bulk length",
	} {
		if got := readAll(&Requests{MaxBulk: 1 << 20, Guest: true}, []byte(input), 4096); !slices.Equal(got, []string{want}) {
			t.Errorf("%.20q: %q, want %s", input, got, want)
		}
	}
}

func TestUpcomingGivesTheKeysOfWholeCommands(t *testing.T) {
	var r Requests
	r.Feed([]byte("*2\r\n$3\r\nGET\r\n$1\r\na\r\n*3\r\n$3\r\nSET\r\n$1\r\nb\r\n$1\r\nv\r\n*2\r\n$3\r\nGET\r\n$1\r\n"))
	if got := fmt.Sprintf("%s", r.Upcoming(make([][]byte, 0, 8))); got != "[a b]" {
		t.Error(got)
	}
}

func TestReadingRequestsAllocatesNothing(t *testing.T) {
	r, input := &Requests{MaxBulk: 1000}, []byte("*2\r\n$3\r\nGET\r\n$1\r\nk\r\nget k\r\n")
	allocations := testing.AllocsPerRun(100, func() {
		r.Feed(input)
		for args, _ := r.Next(); args != nil; args, _ = r.Next() {
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func FuzzRequests(f *testing.F) {
	for input := range requestCases {
		f.Add([]byte(input), uint8(2))
	}
	f.Fuzz(func(t *testing.T, input []byte, size uint8) {
		input = input[:min(len(input), MaxInline)]
		r := &Requests{MaxBulk: 512 << 20}
		pieces, whole := readAll(r, input, 1+int(size)), readAll(&Requests{MaxBulk: r.MaxBulk}, input, 1+len(input))
		if !slices.Equal(pieces, whole) {
			t.Errorf("in pieces: %q\nwhole: %q", pieces, whole)
		}
		if cap(r.buffer) > 4*len(input)+64 || cap(r.args) > len(input) {
			t.Errorf("%d bytes took room for %d, and for %d arguments", len(input), cap(r.buffer), cap(r.args))
		}
	})
}
