package say_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

const root = "../../.."

// source is the phrases that the page can say, each with a place where it stands.
type source struct{ sentences, plurals map[say.Phrase]string }

var needsWords = regexp.MustCompile(`[a-z]|\{`) // unlike F5 or CSV

func (s source) add(to map[say.Phrase]string, phrase, place string) {
	if needsWords.MatchString(phrase) {
		to[say.Phrase(phrase)] = place
	}
}

// readSource asks the compiler for every constant that is used as a phrase, and reads the start-up scripts.
func readSource(t *testing.T) source {
	s := source{map[say.Phrase]string{}, map[say.Phrase]string{}}
	listing, err := exec.Command("go", "list", "-C", root, "-export", "-deps", "-json", "./app/ui").Output()
	if err != nil {
		t.Fatal(err)
	}
	exports, places := map[string]string{}, token.NewFileSet()
	open := func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }
	config := types.Config{Importer: importer.ForCompiler(places, "gc", open)}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p struct {
			ImportPath, Export, Dir string
			GoFiles                 []string
		}
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		exports[p.ImportPath] = p.Export
		if !strings.HasPrefix(p.ImportPath, "fizzbuzz/") {
			continue
		}
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, _ := parser.ParseFile(places, filepath.Join(p.Dir, name), nil, 0)
			files = append(files, file)
		}
		info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		if _, err := config.Check(p.ImportPath, places, files, &info); err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			s.readGo(file, info, places)
		}
	}
	s.readScripts(t)
	return s
}

func (s source) readGo(file *ast.File, info types.Info, places *token.FileSet) {
	inEnglish := file.Name.Name == "code" || file.Name.Name == "check" // but for what they tell the frame
	ast.PreorderStack(file, nil, func(node ast.Node, around []ast.Node) bool {
		expression, _ := node.(ast.Expr)
		found := info.Types[expression]
		if found.Value == nil || !isPhrase(found.Type) {
			return true
		}
		_, isField := around[len(around)-1].(*ast.KeyValueExpr)
		to := s.sentences
		if call, ok := around[len(around)-1].(*ast.CallExpr); ok && isCount(call) {
			to = s.plurals
		}
		if !inEnglish || isField {
			s.add(to, constant.StringVal(found.Value), places.Position(node.Pos()).String())
		}
		return false
	})
}

func isPhrase(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && filepath.Base(named.String()) == "core.Phrase"
}

func isCount(call *ast.CallExpr) bool {
	return strings.TrimPrefix(types.ExprString(call.Fun), "say.") == "Count"
}

var (
	scriptCall = regexp.MustCompile(`(?s)(?:\b(?:say|fail|notify)\(|textContent =\n)(.*?)[;\n]\n? *(?:[^" ]|$)`)
	scriptText = regexp.MustCompile(`"([A-Z][^"]*)"`)
)

func (s source) readScripts(t *testing.T) {
	for _, name := range []string{"boot.js", "too-old.js"} {
		script, err := os.ReadFile(filepath.Join(root, "web", name))
		if err != nil {
			t.Fatal(err)
		}
		joined := regexp.MustCompile(`" \+\s+"`).ReplaceAllString(string(script), "")
		for _, call := range scriptCall.FindAllString(strings.ReplaceAll(joined, `\u00a0`, "\u00a0"), -1) {
			for _, text := range scriptText.FindAllStringSubmatch(call, -1) {
				s.add(s.sentences, text[1], name)
			}
		}
	}
}

func readLanguage(t *testing.T, path string) (language core.Language) {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file = bytes.TrimPrefix(file, []byte("\ufeff"))
	if slip, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(file, &language)); ok {
		line := 1 + bytes.Count(file[:slip.Offset], []byte("\n"))
		t.Fatalf("look at the commas and quotation marks up to line %d: %v", line, slip)
	}
	decoder := json.NewDecoder(bytes.NewReader(file))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&language); err != nil {
		t.Fatal(err)
	}
	return language
}

func gapsOf(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{[^}]*\}?`).FindAllString(text, -1))))
}

func compareKeys[T any](t *testing.T, wanted map[say.Phrase]string, got map[say.Phrase]T) {
	for _, phrase := range slices.Sorted(maps.Keys(wanted)) {
		if _, ok := got[phrase]; !ok {
			t.Errorf("missing: %q, from %s", phrase, wanted[phrase])
		}
	}
	for phrase := range got {
		if wanted[phrase] == "" {
			t.Errorf("unused: %q", phrase)
		}
	}
}

var grouped = regexp.MustCompile(`\d[,.'’\pZ]\d{3}\b`)

func TestEachFileHasJustThePagesPhrases(t *testing.T) {
	s := readSource(t)
	paths, _ := filepath.Glob(root + "/web/languages/*.json")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			language := readLanguage(t, path)
			names := slices.Compact(slices.Sorted(slices.Values(language.Numbers)))
			if language.Name == "" || len(language.Numbers) != 101 || len(names) != 101 || names[0] == "" {
				t.Errorf("it needs its name, and a different one for each of 0 to 100: %q, %q", language.Name, names)
			}
			if filepath.Base(path) == "en.json" {
				return
			}
			compareKeys(t, s.sentences, language.Sentences)
			compareKeys(t, s.plurals, language.Plurals)
			sameGaps := func(phrase say.Phrase, text string) {
				if text == "" || !slices.Equal(gapsOf(text), gapsOf(string(phrase))) {
					t.Errorf("%q does not have the gaps of %q", text, phrase)
				}
				if grouped.MatchString(text + " " + string(phrase)) {
					t.Errorf("%q spells out a grouped number, whose marks differ from region to region", text)
				}
			}
			for phrase, text := range language.Sentences {
				sameGaps(phrase, text)
			}
			for phrase, forms := range language.Plurals {
				sameGaps(phrase, forms["other"])
				for form, text := range forms {
					sameGaps(phrase, text)
					if !slices.Contains([]string{"zero", "one", "two", "few", "many", "other"}, form) {
						t.Errorf("%q has the unknown form %q", phrase, form)
					}
				}
			}
		})
	}
}
