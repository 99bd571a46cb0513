package widget

import "fizzbuzz/app/internal/say"

// Presets has each one's title, which is its name and its rules. In a mystery the menu has only the names.
var Presets = map[string]struct{ Name, Title say.Phrase }{
	"classic":   {"Classic", "Classic: Fizz 3, Buzz 5"},
	"kata":      {"Lower case", "Lower case: fizz 3, buzz 5"},
	"digits":    {"Digits", "Digits: Fizz 5, Buzz 3, or the digit"},
	"whizz":     {"Whizz", "Whizz: Fizz 3, Buzz 5, Whizz 7"},
	"sevens":    {"Sevens", "Sevens: Buzz 7, or the digit"},
	"primes":    {"Primes", "Primes: Fizz 3, Buzz 5, Whiz if prime"},
	"dojo":      {"Dojo", "Dojo: Fizz 3, Buzz 5, or the digit"},
	"raindrops": {"Rain", "Rain: Pling 3, Plang 5, Plong 7"},
}
