// Package site makes the static bundle, and writes it to a folder or serves it.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"text/template"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/web"
)

// Bundle holds each file of the site by name. There are no folders in it.
type Bundle map[string][]byte

const index = "index.html"

// New makes the bundle for a compiled program, its prerendered page and its screens'
// style sheets. The same input always gives the same bytes.
func New(program web.Program, prerendered string, screens fs.FS) (Bundle, error) {
	// Names that follow the content stop a page from ever loading the code of
	// another version, whatever a cache has kept. The page unpacks the program
	// itself, so that is not named .gz, which some servers have the browser unpack.
	wasm, runtime := "app-"+fingerprint(program.GzippedWasm)+".bin", "wasm_exec-"+fingerprint(program.Runtime)+".js"
	b := Bundle{wasm: program.GzippedWasm, runtime: program.Runtime}
	for _, name := range []string{"icon.svg", "icon-192.png", "icon-512.png", "manifest.webmanifest"} {
		b[name] = embedded(name)
	}

	languages, languageFiles, err := b.addLanguages()
	if err != nil {
		return nil, err
	}

	// The style and the start-up scripts are inlined, so that the first response
	// is enough to paint the grid.
	tooOld, script := embedded("too-old.js"), embedded("boot.js")
	var page bytes.Buffer
	err = template.Must(template.New(index).Parse(string(embedded(index)))).Execute(&page, struct {
		Wasm, Runtime, Names, Languages, LanguageFiles string
		Style, PrintStyle                              string
		TooOld, TooOldHash, Script, ScriptHash, Page   string
		WasmSize                                       int
	}{
		Wasm:          wasm,
		WasmSize:      len(program.GzippedWasm),
		Runtime:       runtime,
		Names:         linkNames(),
		Languages:     asJSON(languages),
		LanguageFiles: asJSON(languageFiles),
		Style:         compactCSS(styles(screens)),
		PrintStyle:    compactCSS(string(embedded("css/print.css"))),
		TooOld:        string(tooOld),
		TooOldHash:    integrity(tooOld),
		Script:        string(script),
		ScriptHash:    integrity(script),
		Page:          tidy(prerendered),
	})
	if err != nil {
		return nil, fmt.Errorf("cannot make %s: %w", index, err)
	}
	b[index] = page.Bytes()

	hashes := map[string]string{}
	for name, content := range b {
		hashes[name] = integrity(content)
	}
	files := asJSON(hashes)
	worker := embedded("sw.js")
	version := fingerprint(append(worker, files...))
	b["sw.js"] = fmt.Appendf(nil, "const VERSION = %q;\nconst FILES = %s;\n%s", version, files, worker)
	b["404.html"] = embedded("404.html")
	return b, nil
}

// addLanguages adds each language's file, without any byte order mark and under a name that
// follows its content. It returns the languages' names and their files' names, by their codes.
func (b Bundle) addLanguages() (names, fileNames map[string]string, err error) {
	names, fileNames = map[string]string{}, map[string]string{}
	files, _ := web.Files.ReadDir("languages")
	for _, file := range files {
		var language core.Language
		content := bytes.TrimPrefix(embedded("languages/"+file.Name()), []byte("\ufeff"))
		if err := json.Unmarshal(content, &language); err != nil {
			return nil, nil, fmt.Errorf("cannot read web/languages/%s: %w", file.Name(), err)
		}
		code := strings.TrimSuffix(file.Name(), ".json")
		names[code] = language.Name
		fileNames[code] = code + "." + fingerprint(content) + ".json"
		b[fileNames[code]] = content
	}
	return names, fileNames, nil
}

func asJSON(texts map[string]string) string {
	encoded, _ := json.Marshal(texts) // A map of strings always encodes, in order.
	return string(encoded)
}

// linkNames lets the start-up script tell a link with settings from one without.
func linkNames() string {
	names := []string{string(settings.Round)}
	for _, entry := range settings.Entries {
		names = append(names, string(entry.Name))
	}
	return strings.Join(names, " ")
}

// styles joins the style sheets, in the order in which they may override each other.
func styles(screens fs.FS) string {
	var all []byte
	for _, name := range []string{
		"base", "controls", "cells", "rules", "diagram", "frame", "panel", "legend", "big", "dialogs", "starts",
		"start-up", "paper",
	} {
		all = append(all, embedded("css/"+name+".css")...)
	}
	names, _ := fs.Glob(screens, "*/*/*/*.css") // no screen's sheet depends on another's
	for _, name := range names {
		sheet, _ := fs.ReadFile(screens, name)
		all = append(all, sheet...)
	}
	return string(all)
}

var (
	cssComment   = regexp.MustCompile(`(?s)/\*.*?\*/`)
	cssLineBreak = regexp.MustCompile(`\s*\n\s*`)
)

// compactCSS drops comments, indentation and blank lines. A line break stays,
// since it may be all that parts two values.
func compactCSS(style string) string {
	style = cssComment.ReplaceAllString(style, "")
	return strings.TrimSpace(cssLineBreak.ReplaceAllString(style, "\n"))
}

// embedded returns one of the page's static files, which cannot fail to be read.
func embedded(name string) []byte {
	content, _ := web.Files.ReadFile(name)
	return content
}

func fingerprint(content []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(content)) }

// integrity is a hash in the form that browsers check.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
