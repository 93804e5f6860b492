package server

import (
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
)

// patience is how long a client may leave a write untaken, as a sleeping phone does, before it is dropped.
const patience = 30 * time.Second

// sending gzips responses, event streams too, and gives each write its deadline.
func sending(next http.Handler) http.Handler {
	// A compressor that keeps state takes a megabyte, which is too much for every open stream.
	compress, _ := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.StatelessCompression), gzhttp.EnableZstd(false)) // only a bad level fails
	compressed := compress(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		patient := patientWriter{w}
		compressed.ServeHTTP(patient, r)
		patient.extend() // for what is still buffered, or an answer with no body
	})
}

// patientWriter counts from each write, since a stream stays open all evening.
type patientWriter struct{ http.ResponseWriter }

func (w patientWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w patientWriter) Write(data []byte) (int, error) {
	w.extend()
	return w.ResponseWriter.Write(data)
}

func (w patientWriter) extend() {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(patience)) // a failure shows in the write
}
