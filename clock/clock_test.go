package clock_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
)

func ExampleParseSpan() {
	span, _ := clock.ParseSpan("2d6 turns")
	fmt.Println(clock.DefaultLengths().Of(8, span.Unit))
	fmt.Println(clock.Time(0).Add(2*clock.Day + clock.DefaultLengths().Of(8, span.Unit)))
	// Output:
	// 1 hour 20 minutes
	// day 3, 01:20
}

func TestARoundIs10SecondsATurn10MinutesAndAWatch4Hours(t *testing.T) {
	for text, want := range map[string]string{
		"1 round": "10 seconds", "1 Turn": "10 minutes", "2 watches": "8 hours", "17days": "2 weeks 3 days", " 1 weeks ": "1 week",
	} {
		span, err := clock.ParseSpan(text)
		count, fixed := span.Count.Constant()
		if length := clock.DefaultLengths().Of(count, span.Unit); err != nil || !fixed || length.String() != want {
			t.Errorf("%q is %s, %v", text, length, err)
		}
	}
}

func TestASpanIsWrittenAsItIsRead(t *testing.T) {
	for _, text := range []string{"", "1 day", "2 watches", "1d4+2 weeks"} {
		var span clock.Span
		if err := span.UnmarshalText([]byte(text)); err != nil || span.String() != text {
			t.Errorf("%q comes back as %q, %v", text, span, err)
		}
	}
}

func TestASpanMustTakeSomeTimeAndEnd(t *testing.T) {
	for text, want := range map[string]string{
		"3": "not a length of time", "days": "not a length of time", "3 dasy": `did you mean "day`,
		"0 days": "at least 1", "1d6-1 days": "at least 1", "1d6! days": "1,000 years", "1001 years": "1,000 years",
	} {
		if _, err := clock.ParseSpan(text); !input.IsError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
