package spreadsheet

import "testing"

func TestWhatASpreadsheetWouldChangeIsGuarded(t *testing.T) {
	for word, guarded := range map[string]bool{
		"1/2": true, "007": true, "1e5": true, "3:30": true, "50%": true, "$5": true, "1.0": true, "(5)": true,
		"Mar 3": true, "1 May": true, "3. März": true, "1 mei": true,
		"3pm": true, "'007": true, "1234567890123456": true, "７": true,
		"7": false, "123456789012345": false, "Fizz": false, "May": false, "!": false, "mary2": false, "1.txt": false,
	} {
		if field := Field(word); (field != word) != guarded || Unguard(field) != word {
			t.Errorf("%s became %s, and then %s", word, field, Unguard(field))
		}
	}
}
