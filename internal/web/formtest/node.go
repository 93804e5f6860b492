package formtest

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// typedKey is the attribute that holds what a test has put in a field.
const typedKey = "data-typed"

func has(n *html.Node, key string) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
}

func attr(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func unset(n *html.Node, key string) {
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
}

func set(n *html.Node, key, value string) {
	unset(n, key)
	n.Attr = append(n.Attr, html.Attribute{Key: key, Val: value})
}

func byID(root *html.Node, id string) *html.Node {
	for n := range root.Descendants() {
		if id != "" && attr(n, "id") == id {
			return n
		}
	}
	return nil
}

func around(n *html.Node, tag string) *html.Node {
	for outer := range n.Ancestors() {
		if outer.Data == tag {
			return outer
		}
	}
	return nil
}

func textOf(n *html.Node) string {
	var words []string
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			words = append(words, strings.Fields(inner.Data)...)
		}
	}
	return strings.Join(words, " ")
}

func isChip(n *html.Node) bool { return attr(n, "type") == "checkbox" || attr(n, "type") == "radio" }

func isTappable(n *html.Node) bool {
	return n.Data == "a" || n.Data == "button" && !has(n, "disabled") && attr(n, "type") != "button" || isChip(n)
}

func isField(n *html.Node) bool {
	return n.Data == "select" || n.Data == "textarea" || n.Data == "input" && !isChip(n) && attr(n, "type") != "hidden"
}

func isRegion(n *html.Node) bool {
	return n.Data == "details" || n.Data == "fieldset" || has(n, "aria-label") && !isTappable(n) && !isField(n)
}

// nameOf returns what a person would call an element. A field's label starts with its caption.
func nameOf(n *html.Node) string {
	switch {
	case has(n, "aria-label"):
		return attr(n, "aria-label")
	case n.Data == "details" || n.Data == "fieldset":
		return textOf(n.FirstChild)
	case around(n, "label") != nil && isChip(n):
		return textOf(around(n, "label"))
	case around(n, "label") != nil && isField(n):
		return textOf(around(n, "label").FirstChild)
	}
	return textOf(n)
}

// tick turns a checkbox over, or picks a radio button.
func tick(chip *html.Node) {
	if attr(chip, "type") == "checkbox" && has(chip, "checked") {
		unset(chip, "checked")
		return
	}
	for other := range around(chip, "form").Descendants() {
		if attr(other, "type") == "radio" && attr(other, "name") == attr(chip, "name") {
			unset(other, "checked")
		}
	}
	set(chip, "checked", "")
}

func formOf(root, control *html.Node) *html.Node {
	if has(control, "form") {
		return byID(root, attr(control, "form"))
	}
	return around(control, "form")
}

// valuesOf returns what a form would send, less the button that sends it. A nil form sends nothing.
func valuesOf(form *html.Node) url.Values {
	values := url.Values{}
	if form == nil {
		return values
	}
	for n := range form.Descendants() {
		if has(n, "name") && n.Data != "button" && (!isChip(n) || has(n, "checked")) {
			values.Add(attr(n, "name"), valueOf(n))
		}
	}
	return values
}

func valueOf(field *html.Node) string {
	switch {
	case has(field, typedKey):
		return attr(field, typedKey)
	case field.FirstChild == nil:
		return attr(field, "value")
	case field.Data == "textarea":
		return field.FirstChild.Data
	}
	picked := field.FirstChild
	for option := range field.ChildNodes() {
		if has(option, "selected") {
			picked = option
		}
	}
	return attr(picked, "value")
}
