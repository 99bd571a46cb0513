package code

import (
	"math"
	"strings"
	"unicode/utf8"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/ways"
)

// These sizes are in ems of the listing's type, and follow the style sheet.
const (
	sourceCharacter  = 0.605
	workingCharacter = 0.42 // on average
	outcomeWidth     = 3.4
	margins          = 2.5 // the line's number, and the padding
	lineHeight       = 1.1
	blankHeight      = 0.4
)

// These are in pixels.
const (
	narrowRoom   = 520
	padding      = 8
	smallestType = 12
	wrappingType = 14 // Down to this size the type shrinks, so that no line of source has to wrap.
)

// lineWidth is the room that a line needs, in ems.
type lineWidth struct{ source, working float64 }

// measure takes each line's widest working in some traces, so that the type keeps its size while a class steps on.
func measure(listing ways.Listing, traces []ways.Trace) []lineWidth {
	widths := make([]lineWidth, len(listing))
	for i, line := range listing {
		widths[i].source = sourceCharacter * characters(strings.ReplaceAll(line.Source, "\t", "  "))
	}
	for _, trace := range traces {
		for i, line := range listing {
			if step, shows := line.Step(trace); shows {
				widths[i].working = max(widths[i].working, workingWidth(step, trace.Answer))
			}
		}
	}
	return widths
}

func workingWidth(step ways.Step, answer string) float64 {
	switch {
	case step.Answers:
		return 2 + sourceCharacter*characters(answer)
	case step.Outcome != ways.NoTest:
		return 1 + workingCharacter*characters(step.Working) + outcomeWidth
	}
	return 1 + workingCharacter*characters(step.Working)
}

func characters(text string) float64 { return float64(utf8.RuneCountInString(text)) }

// isCrowded reports whether a line's working must go below its source.
func (w lineWidth) isCrowded(ems float64) bool { return w.working > 0 && w.source+w.working > ems }

// lineEms returns the room in a line, at a font size.
func lineEms(room geometry.Size, size float64) float64 { return room.W/size - margins }

// typeSize returns the largest font size at which the whole listing fits. Type grows only with the room's width,
// so that on a wide screen most workings stand beside their lines.
func typeSize(widths []lineWidth, room geometry.Size) float64 {
	if room.W < narrowRoom { // The listing takes whatever height it needs, and the page scrolls.
		return max(math.Floor(room.W/27), smallestType)
	}
	size := math.Floor(max(room.W/34, 20))
	for size > smallestType && !fits(widths, room, size) {
		size -= 0.5
	}
	return size
}

func fits(widths []lineWidth, room geometry.Size, size float64) bool {
	ems, height := lineEms(room, size), 0.0
	for _, w := range widths {
		if w.source > ems && size > wrappingType {
			return false
		}
		height += max(math.Ceil(w.source/ems)*lineHeight, blankHeight)
		if w.isCrowded(ems) {
			height += math.Ceil(w.working/ems) * lineHeight
		}
	}
	return height*size+padding <= room.H
}
