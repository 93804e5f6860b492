package web

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// tone is how a piece of news should look. Its words must say the same.
type tone string

const (
	plain tone = ""
	good  tone = "good"
	warn  tone = "warn"
	bad   tone = "bad"
)

func (t tone) class() string { return string(t) }

// capital is short for the pages, which start most of their lines with it.
var capital = input.Capital

// spaced turns a key such as left-leg or weak_spots into words.
func spaced(key string) string {
	return strings.ReplaceAll(strings.ReplaceAll(key, "-", " "), "_", " ")
}

// number writes n with a true minus sign.
func number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// signed writes a bonus: +2, −1.
func signed(n int) string {
	if n < 0 {
		return number(n)
	}
	return "+" + number(n)
}

// percent writes a chance in whole percents, and never rounds a doubt to a certainty.
func percent(p float64) string {
	const rounding = 1e-12
	switch {
	case p > 0 && p < 0.005:
		return "<1%"
	case p >= 0.995 && p < 1-rounding:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p)
}

func svgPercent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// words turns a list of names of any string type into plain strings.
func words[S ~string](names []S) []string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = string(name)
	}
	return list
}

// sentence makes a sentence of an error's words.
func sentence(text string) string {
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, ".") {
		return capital(text)
	}
	return capital(text) + "."
}

// problemOf puts bad input into a sentence, for a page that shows it beside its form. Any other error is passed on.
func problemOf(err error) (string, error) {
	if input.IsError(err) {
		return sentence(err.Error()), nil
	}
	return "", err
}
