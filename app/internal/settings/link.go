package settings

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// Values holds the texts that were given for each name.
type Values map[Name][]string

// FromQuery reads the part of a link after the question mark.
func FromQuery(query string) (Settings, []error) {
	values, err := SplitQuery(query)
	if err != nil {
		return Default(), []error{err}
	}
	return Read(values)
}

// freeText lists the names whose values may end in punctuation.
var freeText = []Name{"rule", "sep", "guess", "question"}

// SplitQuery takes a query apart. Unlike url.ParseQuery it drops nothing: text
// that is badly escaped, or holds a semicolon, stands as it was typed. It sees through
// what messages do to a link: "&amp;", capitals, and a sentence's last punctuation.
func SplitQuery(query string) (Values, error) {
	if len(query) > MaxQuery {
		return nil, say.Problem("the link's settings take {count} bytes; the limit is 16 KiB", strconv.Itoa(len(query)))
	}
	values := Values{}
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		written, text, _ := strings.Cut(pair, "=")
		name := Name(strings.ReplaceAll(strings.ToLower(unescape(written)), "amp;", ""))
		text = unescape(text)
		if i == len(pairs)-1 && !slices.Contains(freeText, name) {
			text = strings.TrimRight(text, `.,;:!?)]>"' *…”’»。、）」！？`)
		}
		values[name] = append(values[name], text)
	}
	return values, nil
}

func unescape(text string) string {
	unescaped, err := url.QueryUnescape(text)
	if err != nil {
		return text
	}
	return unescaped
}

// Read turns values into settings. A bad value is reported and passed over, so
// the settings are always usable.
func Read(values Values) (Settings, []error) {
	expanded, earlier := Expand(values)
	s, problems := readEach(expanded)
	if slices.Contains(earlier, errDamaged) {
		token, _ := findToken(values)
		s.Play.Damaged = Some(token)
		return s, earlier
	}
	return s, append(earlier, problems...)
}

// Expand replaces a pupil's token, or the name of a lesson's step, with the values that it stands for.
// It reports what was wrong with the values that it replaced.
func Expand(values Values) (Values, []error) {
	if token, found := findToken(values); found {
		return expandToken(token, values)
	}
	if values["lesson"] != nil {
		return expandLesson(values)
	}
	return values, nil
}

func readEach(values Values) (Settings, []error) {
	r := reader{Settings: Default()}
	var problems []error
	for _, entry := range Entries() {
		if values[entry.Name] == nil {
			continue
		}
		take := r.taker(entry.Name)
		for _, text := range values[entry.Name] {
			err := take(text)
			if err != nil && entry.Name != "rule" { // a rule's message starts with "rule"
				err = fmt.Errorf("%s: %w", entry.Name, err)
			}
			if err != nil {
				problems = append(problems, err)
			}
		}
	}
	if r.Play.Pupil {
		r.View = Play // any other screen would show the answers
		r.Lesson = LessonSettings{}
	}
	return r.Settings, problems
}

// Take reads one value in. If it is bad, the settings stay as they were.
func (s *Settings) Take(name Name, text string) error {
	r := reader{Settings: *s}
	err := r.taker(name)(text)
	*s = r.Settings
	return err
}

// taker returns what reads a name's texts, within the limits that are now in force.
func (r *reader) taker(name Name) func(text string) error {
	entries := r.entries()
	at := slices.IndexFunc(entries, func(entry Entry) bool { return entry.Name == name })
	return func(text string) error {
		before := r.Settings
		err := entries[at].read(text)
		if err != nil {
			r.Settings = before
		}
		return err
	}
}

// Link is settings as the address bar has them. It leaves out whatever is at its default.
type Link struct {
	Query   string // the part after the question mark
	Options string // the same without the place: what Back and Forward step through
}

// pair is one name=value of a link.
type pair struct {
	name Name
	text string
}

// Link writes the settings.
func (s Settings) Link() Link {
	var all, options []pair
	for _, entry := range (&reader{Settings: s}).entries() {
		for _, text := range entry.texts {
			all = append(all, pair{entry.Name, text})
			if entry.Role == Option {
				options = append(options, pair{entry.Name, text})
			}
		}
	}
	if s.Play.Pupil {
		return Link{Query: join(s.pack(all))}
	}
	return Link{Query: join(all), Options: join(options)}
}

func join(pairs []pair) string {
	var texts []string
	for _, p := range pairs {
		texts = append(texts, string(p.name)+"="+url.QueryEscape(p.text))
	}
	return strings.Join(texts, "&")
}

// Query is short for the link's Query.
func (s Settings) Query() string { return s.Link().Query }

// Of returns the default settings, but for an exercise.
func Of(exercise core.Exercise) Settings {
	s := Default()
	s.Exercise = exercise
	return s
}

// ForPupils returns the task from its start, with nothing around it. Rules that are to be found are all hidden.
func (s Settings) ForPupils() Settings {
	pupils := Of(s.Exercise)
	pupils.View = Play
	pupils.ChosenTask = s.ChosenTask
	if s.Task() == Guess {
		pupils.SetMystery(true)
	}
	pupils.Cols = s.Cols
	if s.Task() == Sort {
		pupils.Circles = s.Circles
	}
	pupils.NoWords = s.NoWords
	pupils.Question = s.Question
	pupils.Lang, pupils.Spell = s.Lang, s.Spell
	pupils.Play = s.Play.FromTheStart()
	pupils.Play.Pupil = true
	return pupils
}
