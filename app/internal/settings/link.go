package settings

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"fizzbuzz/app/core"
)

// link is settings that are being read from a link, or written to one.
type link struct {
	Settings
	// given has an element for each rule that the link gave: the set of just that rule in
	// the game, or the empty set if it was bad. So a bad rule does not shift the positions.
	given    []core.Matches
	problems []error
}

// FromQuery reads the part of a link after the question mark.
func FromQuery(query string) (Settings, []error) {
	values, err := SplitQuery(query)
	if err != nil {
		return Default(), []error{err}
	}
	return Read(values)
}

// Read turns values into settings. A bad value is reported and passed over, so
// the settings are always usable.
func Read(values Values) (Settings, []error) {
	expanded, earlier := Expand(values)
	s, problems := Default().read(expanded)
	if slices.Contains(earlier, errDamaged) {
		s.Damaged = Some(values[Round][0])
		return s, earlier
	}
	return s, append(earlier, problems...)
}

// Expand replaces a pupil's token, or the name of a lesson's step, with the values that it stands for.
// It reports what was wrong with the values that it replaced.
func Expand(values Values) (Values, []error) {
	switch {
	case values[Round] != nil:
		return expandToken(values)
	case values["lesson"] != nil:
		return expandLesson(values)
	}
	return values, nil
}

// With returns the settings with one of the page's own links read over them.
func (s Settings) With(query string) Settings {
	values, _ := SplitQuery(query)
	s, _ = s.read(values)
	return s
}

// read returns the settings with the values read over them.
func (s Settings) read(values Values) (Settings, []error) {
	l := link{Settings: s}
	l.readRules(values)
	for _, entry := range Entries {
		if entry.bind != nil && values[entry.Name] != nil {
			l.readAll(values, entry.Name, entry.bind(&l).read)
		}
	}
	if l.Pupil { // Any other screen would show the answers.
		l.View = Play
		l.Cards.Dealt = false
	}
	if l.Pupil || l.IsMystery() { // A lesson's sentences would give hidden rules away.
		l.Lesson = Lesson{}
	}
	if l.Cards.Dealt {
		l.Big = true
		l.Chosen.Clear()
	} else {
		l.Cards = Cards{}
	}
	return l.Settings, l.problems
}

// readAll reads each text of a name, and notes the problems.
func (l *link) readAll(values Values, name Name, read func(text string) error) {
	for _, text := range values[name] {
		switch err := l.readOne(read, text); {
		case err == nil:
		case name == "rule": // A rule's message starts with "rule" already.
			l.problems = append(l.problems, err)
		default:
			l.problems = append(l.problems, fmt.Errorf("%s: %w", name, err))
		}
	}
}

// readOne reads one text. If it is bad, the settings stay as they were.
func (l *link) readOne(read func(text string) error, text string) error {
	before := l.Settings
	err := read(text)
	if err != nil {
		l.Settings = before
	}
	return err
}

// WithValue returns the settings with one value read over them, or else what is wrong with that value.
func (s Settings) WithValue(name Name, text string) (Settings, error) {
	l := link{Settings: s}
	at := slices.IndexFunc(Entries, func(entry Entry) bool { return entry.Name == name })
	err := l.readOne(Entries[at].bind(&l).read, text)
	return l.Settings, err
}

// Address is settings as the address bar has them. It leaves out whatever is at its default.
type Address struct {
	Query string // the part after the question mark
	Steps string // the same with only the names whose role is [Step]
}

// pair is one name=value of a link.
type pair struct {
	name Name
	text string
}

// Address writes the settings.
func (s Settings) Address() Address {
	l, values := link{Settings: s}, s.writeRules()
	var all, steps []pair
	for _, entry := range Entries {
		if entry.bind != nil {
			values[entry.Name] = entry.bind(&l).texts
		}
		for _, text := range values[entry.Name] {
			all = append(all, pair{entry.Name, text})
			if entry.Role == Step {
				steps = append(steps, pair{entry.Name, text})
			}
		}
	}
	if s.Pupil {
		return Address{Query: join(s.pack(all))}
	}
	return Address{Query: join(all), Steps: join(steps)}
}

// Query is short for the Query of the settings' [Address].
func (s Settings) Query() string { return s.Address().Query }

func join(pairs []pair) string {
	var texts []string
	for _, p := range pairs {
		texts = append(texts, string(p.name)+"="+url.QueryEscape(p.text))
	}
	return strings.Join(texts, "&")
}
