package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"sync"
	"time"
)

//go:embed assets
var assetFiles embed.FS

// asset is a file that the pages load, made of all the embedded files that match its patterns, in order.
type asset struct {
	content []byte
	digest  string
}

var assets = sync.OnceValue(func() map[string]asset {
	return map[string]asset{
		"scarbook.css": bundle("assets/css/*.css"),
		"scarbook.js":  bundle("assets/htmx/htmx.min.js", "assets/htmx/hx-sse.min.js", "assets/js/*.js"),
		"icon.svg":     bundle("assets/icon.svg"),
	}
})

func bundle(patterns ...string) asset {
	var content []byte
	for _, pattern := range patterns {
		names, err := fs.Glob(assetFiles, pattern)
		if err != nil {
			panic(err)
		}
		for _, name := range names {
			part, err := assetFiles.ReadFile(name)
			if err != nil {
				panic(err)
			}
			content = append(append(content, part...), '\n')
		}
	}
	return asset{content: content, digest: fmt.Sprintf("%.6x", sha256.Sum256(content))}
}

// assetURL changes with the content, so a browser may keep an asset for good.
func assetURL(name string) string { return "/static/" + name + "?v=" + assets()[name].digest }

func assetShow(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	found, ok := assets()[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(found.content))
}
