package campaign

import "github.com/scarbook/scarbook/input"

// Note writes a line in the log.
type Note struct {
	Text   string `json:"text" doc:"What happened."`
	Shared bool   `json:"shared,omitempty" doc:"The players can read it. A player's note always is."`
}

func (n Note) run(t *tx) error {
	text, err := typed("text", n.Text, MaxLine)
	switch author, _ := creatures.peek(t, t.who.Creature); {
	case err == nil && text == "":
		return input.At(input.Errorf("write something"), "text")
	case !t.who.Referee:
		t.titlef("%s writes: %s", author, text)
	case n.Shared:
		t.titlef("%s", text)
	default:
		t.secretf("%s", text)
	}
	return err
}
