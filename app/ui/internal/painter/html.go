package painter

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// HTML is markup in which every text and every attribute's value has been escaped.
// This file is the one place that makes it, and so the one place where a user's word is escaped.
type HTML string

// Attribute is one of an element's attributes. Its value may be any text.
type Attribute struct{ Name, Value string }

// Attr returns an attribute.
func Attr(name, value string) Attribute { return Attribute{name, value} }

// Text escapes some text.
func Text(plain string) HTML { return HTML(html.EscapeString(plain)) }

// Element writes an element. It leaves out the attributes that have no value.
func Element(tag string, attributes []Attribute, children ...HTML) HTML {
	pieces := make([]string, 0, 32) // Most elements need no more, and then this takes nothing from the heap.
	pieces = append(pieces, "<", tag)
	for _, a := range attributes {
		if a.Value != "" {
			pieces = append(pieces, " ", a.Name, `="`, html.EscapeString(a.Value), `"`)
		}
	}
	pieces = append(pieces, ">")
	for _, child := range children {
		pieces = append(pieces, string(child))
	}
	pieces = append(pieces, "</", tag, ">")
	return HTML(strings.Join(pieces, ""))
}

// Div is a div with a class and a style. Either may be empty.
func Div(class, style string, children ...HTML) HTML {
	return Element("div", []Attribute{{"class", class}, {"style", style}}, children...)
}

func div(class string, children ...HTML) HTML { return Div(class, "", children...) }

// Span is a span with a class, which may be empty.
func Span(class string, children ...HTML) HTML {
	return Element("span", []Attribute{{"class", class}}, children...)
}

// Spans puts each text in a span of its own, so that a line can break between them.
func Spans(texts []string) (all []HTML) {
	for _, plain := range texts {
		all = append(all, Span("", Text(plain)))
	}
	return all
}

// Block hands some HTML to go-app, in a div. go-app replaces all of it when any of it changes.
func Block(children ...HTML) app.UI { return app.Raw(string(div("", children...))) }
