package servertest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"net/http"
	"strings"
	"sync"
)

// Client calls a server with a link's token. It follows no redirect.
type Client struct {
	URL   string
	Token string // empty for a stranger
}

// connections holds an [http.Client] for each server, so that one that stops can take its connections with it.
var connections sync.Map

func (c Client) connect() *http.Client {
	client, _ := connections.LoadOrStore(c.URL, &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport:     &http.Transport{MaxIdleConnsPerHost: 256},
	})
	return client.(*http.Client)
}

func (c Client) disconnect() {
	c.connect().CloseIdleConnections()
	connections.Delete(c.URL)
}

// Referee returns the referee's client.
func (s *Server) Referee() Client { return Client{s.URL, s.Gate.RefereeLink().Token} }

// Reply is a whole response.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// Open sends a request, and leaves its response to be read and closed. headers are names and values in turn.
func (c Client) Open(method, path, body string, headers ...string) (*http.Response, error) {
	request, err := http.NewRequest(method, c.URL+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	return c.connect().Do(request)
}

// Send is [Client.Open] that reads the response.
func (c Client) Send(method, path, body string, headers ...string) (Reply, error) {
	response, err := c.Open(method, path, body, headers...)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close() //nolint:errcheck // It has been read to its end.
	text, err := io.ReadAll(response.Body)
	return Reply{response.StatusCode, response.Header, string(text)}, err
}

// Call is [Client.Send] for a request that must succeed, and answer in JSON.
func Call[T any](c Client, method, path, body string, headers ...string) (answer T, err error) {
	reply, err := c.Send(method, path, body, append(headers, "Content-Type", "application/json")...)
	if err != nil {
		return answer, err
	}
	if reply.Status >= http.StatusMultipleChoices {
		return answer, fmt.Errorf("%s %s: %d %s", method, path, reply.Status, reply.Body)
	}
	return answer, json.Unmarshal([]byte(reply.Body), &answer)
}

// Event is one server-sent event.
type Event struct{ Name, Data string }

// Events yields those of a stream, until it ends.
func Events(stream io.Reader) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		lines := bufio.NewScanner(stream)
		lines.Buffer(nil, 16<<20)
		var name string
		var data []byte
		for lines.Scan() {
			switch field, value, _ := bytes.Cut(lines.Bytes(), []byte(": ")); {
			case string(field) == "event":
				name = string(value)
			case string(field) == "data":
				data = append(data, value...)
			case len(lines.Bytes()) == 0 && len(data) > 0:
				if !yield(Event{name, string(data)}) {
					return
				}
				name, data = "", data[:0]
			}
		}
	}
}
