package web

import (
	"encoding/json"
	"net/url"
	"testing"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

func TestAFormReadsAsAFileWould(t *testing.T) {
	for query, want := range map[string]string{
		"":                                  `{}`,
		"name=+Wat+&level=&_page=2":         `{"name":"Wat"}`,
		"attack=−1":                         `{"attack":-1}`,
		"shield=false&shield=true":          `{"shield":true}`,
		"armor.head=chain":                  `{"armor":{"head":"chain"}}`,
		"special[]=a%0D%0A%0Ab&special[]=c": `{"special":["a","b","c"]}`,
		"gear.10.name=b&gear.2.name=a":      `{"gear":[{"name":"a"},{"name":"b"}]}`,
	} {
		form, _ := url.ParseQuery(query)
		var s sheet.Sheet
		err := readForm(form, &s)
		if got, _ := json.Marshal(s); err != nil || string(got) != want {
			t.Errorf("%q: got %s, %v; want %s", query, got, err, want)
		}
	}
}

func FuzzAnyFormIsReadOrRefused(f *testing.F) {
	for _, seed := range []string{"level=1.5", "nmae=x", "armor=a&armor.head=b", "attacks.0=x&attacks.y=z", ".=.&[]=1", "hp=1d0&name=%ff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		form, _ := url.ParseQuery(query)
		if _, err := readSheet(form); err != nil && !input.IsError(err) {
			t.Errorf("%q: %v", query, err)
		}
	})
}
