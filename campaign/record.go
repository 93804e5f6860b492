package campaign

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// ID tells a record from the others of its kind. Those of creatures, fights and prompts say nothing about
// how many others there are.
type ID string

// Key names a record: its kind, a slash, and its [ID].
type Key string

// Record is one piece of the state, as it is stored.
type Record struct {
	Key   Key             `json:"key"`
	Value json.RawMessage `json:"value"`
}

// record is a value of some kind's type. Only that [kind] looks inside it.
type record any

// slot is a [Key] taken apart.
type slot struct {
	kind string
	id   ID
}

func (s slot) key() Key { return Key(s.kind + "/" + string(s.id)) }

func (k Key) slot() slot {
	kind, id, _ := strings.Cut(string(k), "/")
	return slot{kind, ID(id)}
}

var decoders = map[string]func(json.RawMessage) (record, error){}

func (k Key) decode(data json.RawMessage) (record, error) {
	decode, known := decoders[k.slot().kind]
	if !known {
		return nil, fmt.Errorf("campaign: record %q is of a kind that this version does not know", k)
	}
	if len(data) == 0 || string(data) == "null" {
		return nil, nil
	}
	value, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("campaign: record %q: %w", k, err)
	}
	return value, nil
}

// value returns a record that is in hand, or else decodes it.
func (k Key) value(inHand record, data json.RawMessage) (record, error) {
	if inHand != nil {
		return inHand, nil
	}
	return k.decode(data)
}

// kind is the records of one type. Declaring one with [newKind] is all that it takes to have it stored and undone.
//
// A record shares its slices and maps with the log and with other drafts: copy one before you write to it.
type kind[T any] struct{ name string }

func newKind[T any](name string) kind[T] {
	decoders[name] = func(data json.RawMessage) (record, error) {
		var value T
		err := json.Unmarshal(data, &value)
		return value, err
	}
	return kind[T]{name}
}

// get returns a record, and makes the command depend on it: undoing a change to it undoes the command too.
func (k kind[T]) get(t *tx, id ID) (T, bool) {
	if t.reads != nil {
		t.reads[slot{k.name, id}] = true
	}
	return k.peek(t, id)
}

// peek is get for a record on which the command's result does not rest.
func (k kind[T]) peek(t *tx, id ID) (T, bool) {
	value, written := t.writes[slot{k.name, id}]
	if !written {
		value = t.campaign.records[k.name][id]
	}
	typed, found := value.(T)
	return typed, found
}

// one gets the only record of its kind, which has the empty ID, or else the zero value.
func (k kind[T]) one(t *tx) T {
	value, _ := k.get(t, "")
	return value
}

func (k kind[T]) put(t *tx, id ID, value T) { t.write(slot{k.name, id}, value) }

func (k kind[T]) remove(t *tx, id ID) { t.write(slot{k.name, id}, nil) }

// ids lists the records in the order of their IDs.
func (k kind[T]) ids(t *tx) []ID {
	stored := t.campaign.records[k.name]
	ids := make([]ID, 0, len(stored))
	for id := range stored {
		if value, written := t.writes[slot{k.name, id}]; !written || value != nil {
			ids = append(ids, id)
		}
	}
	for _, at := range t.written {
		if at.kind == k.name && stored[at.id] == nil && t.writes[at] != nil {
			ids = append(ids, at.id)
		}
	}
	slices.Sort(ids)
	return ids
}

// all peeks at every record, in the order of their IDs.
func (k kind[T]) all(t *tx) []T {
	ids := k.ids(t)
	values := make([]T, len(ids))
	for i, id := range ids {
		values[i], _ = k.peek(t, id)
	}
	return values
}
