// Package lcs finds the longest common subsequence of two strings. Where several are equally long,
// it picks the one that Redis picks. It imports nothing of the project.
package lcs

// Match is a run of Len bytes that starts at offset A of one string and at B of the other.
type Match struct{ A, B, Len int }

// Matches gives the runs that make up the subsequence, the last one first. It takes time in
// proportion to len(a) × len(b), and one bit of memory for each of those steps.
func Matches(a, b []byte) (matches []Match) {
	dropsA := directions(a, b)
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0; {
		switch cell := i*len(b) + j; {
		case a[i] == b[j]:
			if last := len(matches) - 1; last >= 0 && matches[last].A == i+1 && matches[last].B == j+1 {
				matches[last] = Match{i, j, matches[last].Len + 1}
			} else {
				matches = append(matches, Match{i, j, 1})
			}
			i, j = i-1, j-1
		case dropsA[cell/8]&(1<<(cell%8)) != 0:
			i--
		default:
			j--
		}
	}
	return matches
}

// directions has a bit for each pair of prefixes with different last bytes. It is set when
// dropping a's last byte leaves a longer subsequence than dropping b's.
func directions(a, b []byte) []byte {
	dropsA := make([]byte, len(a)*len(b)/8+1)
	lengths := make([]uint32, len(b))
	for i := range a {
		var diagonal, left uint32
		for j, above := range lengths {
			if a[i] == b[j] {
				left = diagonal + 1
			} else if cell := i*len(b) + j; above > left {
				left = above
				dropsA[cell/8] |= 1 << (cell % 8)
			}
			diagonal, lengths[j] = above, left
		}
	}
	return dropsA
}
