package campaign

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/scarbook/scarbook/input"
)

// Command is something that can be done to a campaign: a struct, or a pointer to one, that [Commands] lists.
// Its tags describe it to [input.Fields].
type Command interface {
	run(t *tx) error
}

// Access is who may give a command.
type Access string

// Players act only for their own characters.
const (
	RefereeOnly Access = "referee"
	PlayersToo  Access = "players"
)

// Spec describes a command to forms, terminals and programs.
type Spec struct {
	Name    string
	Summary string
	Access  Access
	Type    reflect.Type // the struct

	check func(Command) error
}

func spec[C Command](name string, access Access, summary string) Spec {
	return Spec{Name: name, Summary: summary, Access: access, Type: reflect.TypeFor[C](), check: func(command Command) error {
		value := command.(C)
		return input.CheckBounds(&value)
	}}
}

// New returns a pointer to a blank command, for [input.Fields] or [json.Unmarshal].
func (s Spec) New() Command { return reflect.New(s.Type).Interface().(Command) }

// Decode reads the command from its keys and values.
func (s Spec) Decode(v input.Value) (Command, error) {
	command := s.New()
	if v.IsZero() {
		return command, nil
	}
	return command, input.DecodeFields(v, input.Fields(command))
}

var registry = sync.OnceValue(commands)

// Commands lists every command.
func Commands() []Spec { return slices.Clone(registry()) }

// Lookup returns the command that someone means by a name.
func Lookup(name string) (Spec, error) {
	i, err := input.Position("command", name, registry(), func(s Spec) string { return s.Name })
	if err != nil {
		return Spec{}, err
	}
	return registry()[i], nil
}

// SpecOf describes a command.
func SpecOf(command Command) Spec {
	given := reflect.TypeOf(plain(command))
	return registry()[slices.IndexFunc(registry(), func(s Spec) bool { return s.Type == given })]
}

// plain returns the struct of a command that may be a pointer.
func plain(command Command) Command {
	if value := reflect.ValueOf(command); value.Kind() == reflect.Pointer {
		return value.Elem().Interface().(Command)
	}
	return command
}

// storedCommand is a command that waits in a prompt.
type storedCommand struct{ Command }

type commandJSON struct {
	Name string          `json:"name"`
	With json.RawMessage `json:"with"`
}

func (s storedCommand) MarshalJSON() ([]byte, error) {
	with, err := json.Marshal(s.Command)
	if err != nil {
		return nil, err
	}
	return json.Marshal(commandJSON{Name: SpecOf(s.Command).Name, With: with})
}

func (s *storedCommand) UnmarshalJSON(data []byte) error {
	var stored commandJSON
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	found, err := Lookup(stored.Name)
	if err != nil {
		return fmt.Errorf("a prompt waits on a command that this version does not know: %q", stored.Name)
	}
	command := found.New()
	err = json.Unmarshal(stored.With, command)
	s.Command = plain(command)
	return err
}
