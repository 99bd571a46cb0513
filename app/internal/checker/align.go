package checker

import "slices"

// edit is one difference: at want[i] and got[j].
type edit struct {
	kind FaultKind
	i, j int
}

// How many edits the first search looks through, and how many each later one.
const firstReach, laterReach = 250, 16

// align returns a short list of edits that turns m wanted answers into the n
// that came: the shortest, if it has at most firstReach. Past that it settles
// for its furthest path and searches again, so the time stays linear.
func align(m, n int, same func(i, j int) bool) []edit {
	i, j := 0, 0
	for i < m && j < n && same(i, j) {
		i, j = i+1, j+1
	}
	for i < m && j < n && same(m-1, n-1) {
		m, n = m-1, n-1
	}
	var edits []edit
	for reach := firstReach; i < m || j < n; reach = laterReach {
		end := search(&path{i: i, j: j}, m, n, reach, same)
		start := len(edits)
		for p := end; p.before != nil; p = p.before {
			edits = append(edits, edit{p.kind, p.before.i, p.before.j})
		}
		slices.Reverse(edits[start:])
		i, j = end.i, end.j
	}
	return edits
}

// path has used up i wanted answers and j that came; kind was its last edit.
type path struct {
	i, j   int
	kind   FaultKind
	before *path
}

// search is Ukkonen's method: for each number of edits, and each shift j−i,
// keep only the path that has got furthest.
func search(start *path, m, n, reach int, same func(i, j int) bool) *path {
	best, paths := start, []*path{start}
	for range reach {
		next := make([]*path, len(paths)+2)
		for shift := range next {
			var p path
			try := func(from int, kind FaultKind, di, dj int) {
				if from < 0 || from >= len(paths) || paths[from] == nil {
					return
				}
				if q := paths[from]; q.i+di <= m && q.j+dj <= n && (p.before == nil || q.i+di > p.i) {
					p = path{q.i + di, q.j + dj, kind, q}
				}
			}
			// The first to be tried wins a tie. These are the paths' last
			// edits, so a wrong answer comes before a gap, as people read it.
			try(shift, Missing, 1, 0)
			try(shift-2, Extra, 0, 1)
			try(shift-1, Mistaken, 1, 1)
			if p.before == nil {
				continue
			}
			for p.i < m && p.j < n && same(p.i, p.j) {
				p.i, p.j = p.i+1, p.j+1
			}
			next[shift] = &p
			if p.i+p.j > best.i+best.j {
				best = &p
			}
		}
		paths = next
		if best.i == m && best.j == n {
			break
		}
	}
	return best
}
