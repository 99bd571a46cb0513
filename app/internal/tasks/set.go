package tasks

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"slices"

	"fizzbuzz/app/internal/say"
)

// Set is some of a round's indexes: bit i%8 of byte i/8 stands for index i.
type Set [MaxNumbers / 8]byte

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return s[i/8]>>(i%8)&1 == 1 }

// With returns the set with i in it.
func (s Set) With(i int) Set {
	s[i/8] |= 1 << (i % 8)
	return s
}

// Without returns the set with i left out.
func (s Set) Without(i int) Set {
	s[i/8] &^= 1 << (i % 8)
	return s
}

// Union returns the members of either set.
func (s Set) Union(other Set) Set {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

// Minus returns the members that the other set lacks.
func (s Set) Minus(other Set) Set {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

// Indexes returns the members, in order.
func (s Set) Indexes() (indexes []int) {
	for i := range MaxNumbers {
		if s.Has(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Len returns how many members there are.
func (s Set) Len() int { return len(s.Indexes()) }

// String writes the set for a link. The empty set is "".
func (s Set) String() string {
	return base64.RawURLEncoding.EncodeToString(bytes.TrimRight(s[:], "\x00"))
}

// ParseSet reads what [Set.String] has written, for this round.
func (r Round) ParseSet(text string) (set Set, err error) {
	bits, err := base64.RawURLEncoding.DecodeString(text)
	copy(set[:], bits)
	isOutside := func(i int) bool { return i >= r.Len() }
	if err != nil || len(bits) > len(set) || slices.ContainsFunc(set.Indexes(), isOutside) {
		return Set{}, say.Problem("{text} is damaged, or is for another range; copy the whole link again",
			fmt.Sprintf("%.60q", text))
	}
	return set, nil
}
