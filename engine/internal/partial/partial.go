// Package partial sorts only the part of a slice that a COUNT or a LIMIT asks for. It uses Bentley
// and McIlroy's quicksort, as Redis does: that sort is not stable, and which of several equal
// elements comes first shows in replies. It imports nothing of the project.
package partial

import "slices"

const (
	// Shorter slices are sorted stably.
	shortest = 7
	// Longer slices take their pivot from nine elements instead of three.
	longestForThree = 40
)

// Sort puts into s[from:to] the elements that a whole sort would put there, in order.
// Asked for all of s, it is stable.
func Sort[E any](s []E, from, to int, compare func(a, b E) int) {
	if from <= 0 && to >= len(s) {
		mergeSort(s, make([]E, len(s)/2), compare)
		return
	}
	quicksort(s, from, to, compare)
}

// mergeSort is several times faster on long slices than slices.SortStableFunc, which takes no room.
func mergeSort[E any](s, room []E, compare func(a, b E) int) {
	if len(s) <= 2*shortest {
		slices.SortStableFunc(s, compare)
		return
	}
	half := len(s) / 2
	mergeSort(s[:half], room, compare)
	mergeSort(s[half:], room, compare)
	left, right := append(room[:0], s[:half]...), s[half:]
	for at := 0; len(left) > 0; at++ {
		if len(right) > 0 && compare(right[0], left[0]) < 0 {
			s[at], right = right[0], right[1:]
		} else {
			s[at], left = left[0], left[1:]
		}
	}
}

func quicksort[E any](s []E, from, to int, compare func(a, b E) int) {
	if to <= 0 || from >= len(s) {
		return
	}
	if len(s) < shortest {
		slices.SortStableFunc(s, compare)
		return
	}
	swap(s, 0, pivot(s, compare), 1)
	less, greater := partition(s, compare)
	quicksort(s[:less], from, to, compare)
	start := len(s) - greater
	quicksort(s[start:], from-start, to-start, compare)
}

func pivot[E any](s []E, compare func(a, b E) int) int {
	first, middle, last := 0, len(s)/2, len(s)-1
	if len(s) == shortest {
		return middle
	}
	median := func(a, b, c int) int {
		rising, then := compare(s[a], s[b]) < 0, compare(s[b], s[c])
		switch {
		case rising && then < 0 || !rising && then > 0:
			return b
		case rising == (compare(s[a], s[c]) < 0):
			return c
		}
		return a
	}
	if step := len(s) / 8; len(s) > longestForThree {
		first, middle, last = median(0, step, 2*step), median(middle-step, middle, middle+step), median(last-2*step, last-step, last)
	}
	return median(first, middle, last)
}

// partition arranges s round its first element, and counts those that are less and greater.
// Equal elements gather at both ends first, and then move to the middle.
func partition[E any](s []E, compare func(a, b E) int) (less, greater int) {
	equalLeft, left, right, equalRight := 1, 1, len(s)-1, len(s)-1
	for {
		for ; left <= right; left++ {
			if order := compare(s[left], s[0]); order > 0 {
				break
			} else if order == 0 {
				swap(s, equalLeft, left, 1)
				equalLeft++
			}
		}
		for ; left <= right; right-- {
			if order := compare(s[right], s[0]); order < 0 {
				break
			} else if order == 0 {
				swap(s, right, equalRight, 1)
				equalRight--
			}
		}
		if left > right {
			break
		}
		swap(s, left, right, 1)
		left, right = left+1, right-1
	}
	less, greater = left-equalLeft, equalRight-right
	n := min(equalLeft, less)
	swap(s, 0, left-n, n)
	n = min(greater, len(s)-1-equalRight)
	swap(s, left, len(s)-n, n)
	return less, greater
}

// swap exchanges two runs of n elements.
func swap[E any](s []E, a, b, n int) {
	for i := range n {
		s[a+i], s[b+i] = s[b+i], s[a+i]
	}
}
