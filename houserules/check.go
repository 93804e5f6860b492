package houserules

import (
	"cmp"
	"reflect"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Checker is a harm system or one of the [Parts] that has more to check than its tags can say.
type Checker interface {
	// Check returns an [input.Error] whose path starts at one of its own keys.
	Check() error
}

// check refuses settings and tables that a rule could not use.
func (r *Rules) check() error {
	for _, field := range r.Fields() {
		if field.Type() == reflect.TypeFor[clock.Span]() && field.String() == "" {
			return input.At(input.Errorf("give a length of time, such as \"3 days\""), field.Key)
		}
		if field.Len() > sheet.MaxRows {
			return input.At(input.Errorf("a table has at most %d rows", sheet.MaxRows), field.Key)
		}
	}
	if err := r.Common.CheckTables(); err != nil {
		return err
	}
	checkers := partsThatAre[Checker](&r.Parts)
	for _, system := range r.Systems {
		if checker, ok := system.(Checker); ok {
			checkers = append(checkers, checker)
		}
	}
	for _, checker := range checkers {
		if err := checker.Check(); err != nil {
			return err
		}
	}
	return cmp.Or(r.Wounds.CheckKinds(r.Common.Kinds), r.Dungeon.Check(&r.Common.Tables))
}

// partsThatAre returns the parts that meet an interface, in order.
func partsThatAre[I any](parts *Parts) (found []I) {
	for _, part := range reflect.ValueOf(parts).Elem().Fields() {
		if match, ok := reflect.TypeAssert[I](part.Addr()); ok {
			found = append(found, match)
		}
	}
	return found
}
