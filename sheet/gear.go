package sheet

import "github.com/scarbook/scarbook/input"

// Item is something in a pack.
type Item struct {
	Name  string `json:"name" doc:"What it is."`
	Slots *int   `json:"slots,omitempty" minimum:"0" maximum:"1000" doc:"The slots that one fills. Default 1."`
	Count int    `json:"count,omitempty" minimum:"1" maximum:"1000" doc:"How many. Default 1."`
}

// DecodeInput reads a bare name, or an item spelled out.
func (i *Item) DecodeInput(v input.Value) (err error) {
	if v.IsMap() {
		return input.DecodeFields(v, input.Fields(i))
	}
	i.Name, err = v.Text()
	return err
}

// UnmarshalJSON reads either shape.
func (i *Item) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, i) }
