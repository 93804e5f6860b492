package store_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/scarbook/scarbook/campaign"
)

// sorted rewrites JSON as jq -S does: indented, with every object's keys in order and every number a float.
func sorted(text string) string {
	var document any
	must(0, json.Unmarshal([]byte(text), &document))
	return string(must(json.MarshalIndent(document, "", "  ")))
}

func TestAnExportRestoresTheSameAfterAToolOrAnEditorHasRewrittenIt(t *testing.T) {
	tables := open(t, t.TempDir())
	for _, path := range must(filepath.Glob(filepath.Join("testdata", "format-1", "*.json"))) {
		file := string(must(os.ReadFile(path)))
		original := must(tables.Restore("", strings.NewReader(file)))
		var keys map[string]json.RawMessage
		must(0, json.Unmarshal([]byte(file), &keys))
		var packed strings.Builder
		packer := gzip.NewWriter(&packed)
		must(packer.Write([]byte(file)))
		must(0, packer.Close())
		for how, text := range map[string]string{
			"compressed":        packed.String(),
			"sorted":            sorted(file),
			"backward":          fmt.Sprintf(`{"log":%s,"records":%s,"format":1,"scarbook":"campaign"}`, keys["log"], keys["records"]),
			"saved by Notepad":  "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"),
			"written as UTF-16": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)),
		} {
			t.Run(filepath.Base(path)+" "+how, func(t *testing.T) {
				restored := must(tables.Restore("", strings.NewReader(text)))
				if sorted(exported(restored)) != sorted(exported(original)) ||
					asJSON(restored.Now().View(campaign.Referee)) != asJSON(original.Now().View(campaign.Referee)) {
					t.Error("it is not the same campaign")
				}
				checkWhole(t, restored)
			})
		}
	}
}
