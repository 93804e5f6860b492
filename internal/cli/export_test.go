package cli

import (
	"maps"
	"slices"
	"strings"
)

// OrderExamples is the examples that 'scarbook campaign COMMAND --help' gives, in an order that can be played.
const OrderExamples = orderExamples

// Topics is a pattern for the headings under which --help lists a campaign's commands.
func Topics() string {
	return strings.ReplaceAll(strings.Join(slices.Collect(maps.Values(topics)), "|"), ":", "")
}
