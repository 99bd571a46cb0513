package cli

import "testing"

func TestNoLineBreakInAFilesNameIsWrittenRaw(t *testing.T) {
	got := printable(source{path: "a\nb\rc\u0085d\u2028e\u2029"}.title())
	if want := `a\nb\u000dc\u0085d\u2028e\u2029`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
