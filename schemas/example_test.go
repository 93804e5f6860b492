package schemas_test

import (
	"fmt"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/schemas"
)

func ExampleFor() {
	schema, _ := schemas.For("encounter", houserules.Default())
	fmt.Println(schema.Properties["rules"].Enum)
	// Output:
	// [hp soak qualitative ip locations called]
}
