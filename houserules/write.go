package houserules

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/scarbook/scarbook/input"
)

// Changes returns the settings, and the parts of tables, that differ from the rules as written.
func (r *Rules) Changes() (map[string]json.RawMessage, error) {
	changes, written := map[string]json.RawMessage{}, Default().Fields()
	for i, field := range r.Fields() {
		was, err := json.Marshal(written[i])
		if err != nil {
			return nil, err
		}
		now, err := json.Marshal(field)
		if err != nil {
			return nil, err
		}
		if changed := difference(was, now); changed != nil {
			changes[field.Key] = changed
		}
	}
	return changes, nil
}

// difference returns what a file must give to turn one value into another, or nil. Keys merge; a list is given whole.
func difference(was, now json.RawMessage) json.RawMessage {
	var before, after map[string]json.RawMessage
	if bytes.Equal(was, now) || isEmpty(was) && isEmpty(now) {
		return nil
	}
	if json.Unmarshal(was, &before) != nil || json.Unmarshal(now, &after) != nil || before == nil || after == nil {
		return now
	}
	for key, value := range after {
		if after[key] = difference(before[key], value); after[key] == nil {
			delete(after, key)
		}
	}
	changed, err := json.Marshal(after)
	if err != nil || len(after) == 0 {
		return nil
	}
	return changed
}

func isEmpty(value json.RawMessage) bool {
	return string(value) == "null" || string(value) == "[]" || string(value) == "{}"
}

// WriteFile writes a house-rules file that [Read] turns back into these rules. It holds only what differs from the rules as written.
func (r *Rules) WriteFile(w io.Writer) error {
	changes, err := r.Changes()
	if err != nil {
		return err
	}
	const tableRows = 3
	return input.WriteYAML(w, struct {
		Rules    string                     `json:"rules"`
		Settings map[string]json.RawMessage `json:"settings,omitempty"`
	}{r.Name(), changes}, tableRows)
}
