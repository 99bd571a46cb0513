package mistake

import "slices"

// Orders lists every order of up to three rules. More are taken as they are set, or backwards.
func Orders(count int) [][]int {
	if count == 3 {
		return [][]int{{0, 1, 2}, {2, 1, 0}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}}
	}
	var forwards, backwards []int
	for i := range count {
		forwards = append(forwards, i)
		backwards = append(backwards, count-1-i)
	}
	return slices.CompactFunc([][]int{forwards, backwards}, slices.Equal)
}
