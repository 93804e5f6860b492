package server

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/flate"
)

// patience is how long a client may leave a write untaken, as a sleeping phone does, before it is dropped.
const patience = 30 * time.Second

// A compressor takes a megabyte, which is too much for every open stream to keep. Deflate's blocks can be joined
// end to end, so a response borrows one from here between its first write and its next flush.
var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed) // only a bad level fails
	return compressor
}}

// compress gzips text responses, event streams too.
func compress(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Add("Vary", "Accept-Encoding")
		accepted := strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && r.Method != http.MethodHead
		packed := &gzipResponse{ResponseWriter: w, accepted: accepted}
		next.ServeHTTP(packed, r)
		_ = packed.finish() // the client has gone
	})
}

type gzipResponse struct {
	http.ResponseWriter
	accepted, started, packing bool
	compressor                 *flate.Writer
	checksum, size             uint32
}

func (g *gzipResponse) Unwrap() http.ResponseWriter { return g.ResponseWriter }

func (g *gzipResponse) WriteHeader(status int) {
	if g.started {
		return
	}
	header := g.Header()
	kind := header.Get("Content-Type")
	text := strings.HasPrefix(kind, "text/") || strings.Contains(kind, "json") || strings.Contains(kind, "xml")
	g.started, g.packing = true, g.accepted && text && status == http.StatusOK && header.Get("Content-Encoding") == ""
	if g.packing {
		header.Set("Content-Encoding", "gzip")
		header.Del("Content-Length")
	}
	g.ResponseWriter.WriteHeader(status)
	if g.packing {
		_, _ = g.ResponseWriter.Write([]byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff}) // a failure shows in the next write
	}
}

func (g *gzipResponse) Write(data []byte) (int, error) {
	if !g.started {
		if g.Header().Get("Content-Type") == "" {
			g.Header().Set("Content-Type", http.DetectContentType(data))
		}
		g.WriteHeader(http.StatusOK)
	}
	g.extendDeadline()
	if !g.packing {
		return g.ResponseWriter.Write(data)
	}
	if g.compressor == nil {
		g.compressor = compressors.Get().(*flate.Writer)
		g.compressor.Reset(g.ResponseWriter)
	}
	g.checksum, g.size = crc32.Update(g.checksum, crc32.IEEETable, data), g.size+uint32(len(data))
	return g.compressor.Write(data)
}

// Flush is for handlers that do not use an [http.ResponseController].
func (g *gzipResponse) Flush() { _ = g.FlushError() }

func (g *gzipResponse) FlushError() error {
	g.WriteHeader(http.StatusOK)
	return errors.Join(g.release(), http.NewResponseController(g.ResponseWriter).Flush())
}

func (g *gzipResponse) extendDeadline() {
	_ = http.NewResponseController(g.ResponseWriter).SetWriteDeadline(time.Now().Add(patience)) // likewise
}

// release sends what the compressor holds, and gives it back.
func (g *gzipResponse) release() error {
	g.extendDeadline()
	if g.compressor == nil {
		return nil
	}
	err := g.compressor.Flush()
	compressors.Put(g.compressor)
	g.compressor = nil
	return err
}

func (g *gzipResponse) finish() error {
	if err := g.release(); err != nil || !g.packing {
		return err
	}
	end := []byte{1, 0, 0, 0xff, 0xff} // an empty final block
	end = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(end, g.checksum), g.size)
	_, err := g.ResponseWriter.Write(end)
	return err
}
