package widget

import "fizzbuzz/app/internal/say"

// Presets has each one's name, and a title that says what it is and fits the panel's menu.
var Presets = map[string]struct{ Name, Title say.Phrase }{
	"classic":   {"Classic", "Classic: Fizz 3, Buzz 5"},
	"kata":      {"Kata", "Lower case: fizz 3, buzz 5"},
	"digits":    {"Digits", "Multiples or digits: Fizz 5, Buzz 3"},
	"whizz":     {"Whizz", "Multiples: Fizz 3, Buzz 5, Whizz 7"},
	"sevens":    {"Sevens", "Multiples or digits: Buzz 7"},
	"primes":    {"Primes", "Fizz 3, Buzz 5, Whiz for primes"},
	"dojo":      {"Dojo", "Multiples or digits: Fizz 3, Buzz 5"},
	"raindrops": {"Raindrops", "Rain: Pling 3, Plang 5, Plong 7"},
	"custom":    {"Custom", "Custom"},
}
