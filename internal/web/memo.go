package web

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// mostRemembered is how many drawings a memo holds before it starts afresh.
const mostRemembered = 4096

// memo draws each key once. It is for the small things that every screen repeats at every tap.
// draw must depend on nothing but its key, and take no children.
func memo[Key comparable](draw func(Key) templ.Component) func(Key) templ.Component {
	var mu sync.RWMutex
	drawn := map[Key]templ.Component{}
	return func(key Key) templ.Component {
		mu.RLock()
		known := drawn[key]
		mu.RUnlock()
		if known != nil {
			return known
		}
		var html strings.Builder
		if err := draw(key).Render(context.Background(), &html); err != nil {
			return templ.Raw("", err)
		}
		known = markup(html.String())
		mu.Lock()
		defer mu.Unlock()
		if len(drawn) >= mostRemembered {
			clear(drawn)
		}
		drawn[key] = known
		return known
	}
}

// markup is HTML that has been drawn already.
type markup string

func (m markup) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(m))
	return err
}

// body is what a figure shows of a picture.
type body struct {
	limbs  [len(sheet.Parts)]harm.Limb
	count  int
	shield harm.Piece
}

var (
	storyLine = memo(drawStoryLine)
	bodies    = memo(func(b body) templ.Component {
		return drawFigure(harm.Picture{Figure: b.limbs[:b.count], Shield: b.shield})
	})
)

func figure(picture harm.Picture) templ.Component {
	b := body{shield: picture.Shield}
	b.count = copy(b.limbs[:], picture.Figure)
	return bodies(b)
}
