package schemas_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/schemas"
)

var update = flag.Bool("update", false, "write the schemas again")

func TestTheSchemasInThisFolderAreCurrent(t *testing.T) {
	for _, name := range schemas.Names() {
		schema, err := schemas.For(name, houserules.Default())
		if err != nil {
			t.Fatal(err)
		}
		want, err := json.MarshalIndent(schema, "", "  ")
		want, path := append(want, '\n'), name+".schema.json"
		if err == nil && *update {
			err = os.WriteFile(path, want, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
			t.Errorf("%s is out of date: run go generate ./schemas", path)
		}
	}
}

func TestASchemaHasEverySettingWithItsBoundsAndAllowsNoOtherKey(t *testing.T) {
	rules := houserules.Default()
	schema, err := schemas.For("House rules", rules)
	if err != nil {
		t.Fatal(err)
	}
	settings := schema.Properties["settings"]
	if len(settings.Properties) != len(rules.Fields()) || settings.Others.Schema != nil || *settings.Properties["down_on"].Maximum != 6 {
		t.Errorf("got %+v", settings)
	}
}
