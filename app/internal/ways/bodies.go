package ways

import "slices"

// Each of these functions is one way. It returns what the program does with a number.

func fourConditions(r rules) []*statement {
	return []*statement{
		{action: startWord},
		when(all(r.first, r.second), does(setWord, r.bothWords)),
		when(all(r.first, r.second.denied()), does(setWord, r.firstWord)),
		when(all(r.first.denied(), r.second), does(setWord, r.secondWord)),
		when(all(r.first.denied(), r.second.denied()), does(setWord, text{source: numeral})),
		does(give, text{source: theWord}),
	}
}

func nestedIfs(r rules) []*statement {
	return []*statement{
		when(all(r.first),
			when(all(r.second), does(give, r.bothWords)),
			does(give, r.firstWord),
		),
		when(all(r.second), does(give, r.secondWord)),
		does(give, text{source: numeral}),
	}
}

func bothFirst(r rules) []*statement {
	return []*statement{firstOf(
		when(r.both, does(give, r.bothWords)),
		when(all(r.first), does(give, r.firstWord)),
		when(all(r.second), does(give, r.secondWord)),
	)}
}

func bothLast(r rules) []*statement {
	return []*statement{firstOf(
		when(all(r.first), does(give, r.firstWord)),
		when(all(r.second), does(give, r.secondWord)),
		when(r.both, does(give, r.bothWords)),
	)}
}

func buildUp(r rules) []*statement { return append(joinWords(r), does(give, text{source: theWord})) }

func lazily(r rules) []*statement { return append(joinWords(r), does(yield, text{source: theWord})) }

var noWordYet = comparison{subject: wordIsEmpty}

// joinWords leaves the answer in word.
func joinWords(r rules) []*statement {
	addSecond := []*statement{does(addToWord, r.secondWord)}
	if r.game.Sep != "" {
		addSeparator := when(all(noWordYet.denied()), does(addToWord, text{literal: r.game.Sep}))
		addSecond = slices.Insert(addSecond, 0, addSeparator)
	}
	return []*statement{
		{action: startWord},
		when(all(r.first), does(addToWord, r.firstWord)),
		when(all(r.second), addSecond...),
		when(all(noWordYet), does(setWord, text{source: numeral})),
	}
}

func overwriting(r rules) []*statement {
	return []*statement{
		{action: startWord},
		when(all(r.first), does(setWord, r.firstWord)),
		when(all(r.second), does(setWord, r.secondWord)),
		when(all(noWordYet), does(setWord, text{source: numeral})),
		does(give, text{source: theWord}),
	}
}

func byBooleans(r rules) []*statement {
	return []*statement{
		{action: tableAnswers},
		{action: keepFirst, test: all(r.first)},
		{action: keepSecond, test: all(r.second)},
		does(give, text{source: tabledAnswer}),
	}
}

func byBits(r rules) []*statement { return byIndex(r, 2) }

func byOneBit(r rules) []*statement { return byIndex(r, 1) }

func byIndex(r rules, firstAdds int) []*statement {
	return []*statement{
		{action: listAnswers},
		{action: startIndex},
		when(all(r.first), &statement{action: addToIndex, number: firstAdds}),
		when(all(r.second), &statement{action: addToIndex, number: 1}),
		does(give, text{source: listedAnswer}),
	}
}
