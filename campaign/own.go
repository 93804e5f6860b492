package campaign

import (
	"strings"

	"github.com/scarbook/scarbook/input"
)

// Own is a word about one creature, written with a colon between: "Brannoc: in-armor".
type Own string

// OwnOf returns a word about the creature with that ID.
func OwnOf(id ID, word string) Own { return Own(string(id) + ":" + word) }

// byCreature gathers the words about each of the party. key is what errors call the list.
func (t *tx) byCreature(key string, list []Own) (map[ID][]string, error) {
	words := map[ID][]string{}
	for _, own := range list {
		colon := strings.LastIndex(string(own), ":")
		if colon < 1 {
			return nil, input.At(input.Errorf("%s does not say whom it is about; put a name and a colon first", input.Quote(string(own))), key)
		}
		c, err := t.findCarrier(Ref(strings.TrimSpace(string(own[:colon]))))
		if err != nil {
			return nil, input.At(err, key)
		}
		words[c.ID] = append(words[c.ID], strings.TrimSpace(string(own[colon+1:])))
	}
	return words, nil
}
