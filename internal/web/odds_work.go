package web

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"time"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/lab"
	engine "github.com/scarbook/scarbook/odds"
)

// oddsRoutes returns the parts of pages that work out odds. A page only names them, so no tap ever waits for one.
func (s site) oddsRoutes() []access.Route {
	const at = " /c/{campaign}/odds/"
	// The table has a lane of its own, so that a long sweep does not hold up advice.
	table, desk := make(lane, 1), make(lane, 1)
	return []access.Route{
		{Pattern: "GET" + at + "live", Needs: access.Player, Handler: s.later(table, liveOddsShow)},
		{Pattern: "GET" + at + "advice", Needs: access.Player, Handler: s.later(table, adviceShow)},
		{Pattern: "GET" + at + "deadliness", Handler: s.later(desk, deadlinessShow)},
		{Pattern: "POST" + at + "balance", Handler: s.later(desk, balanceShow)},
		{Pattern: "POST" + at + "build", Handler: s.later(desk, labBuild)},
		{Pattern: "POST" + at + "one", Handler: s.later(desk, labOddsShow)},
		{Pattern: "POST" + at + "systems", Handler: s.later(desk, labSystemsShow)},
		{Pattern: "POST" + at + "sweep", Handler: s.later(desk, labSweepShow)},
		{Pattern: "POST" + at + "fight.yaml", Handler: handler(s.labDownload)},
	}
}

// lane lets one request at a time work.
type lane chan struct{}

// longestWork bounds a request, with its wait for the lane. Efforts keep all but the strangest fights far below it.
const longestWork = 10 * time.Second

// mostFormBytes is more than the server lets through, so an upload never goes to disk.
const mostFormBytes = 8 << 20

// lookWithForm is a look at the campaign whose query holds the request's form too.
func (s site) lookWithForm(r *http.Request) (*page, error) {
	if err := parseForm(r); err != nil {
		return nil, err
	}
	if err := parseUploads(r, mostFormBytes); err != nil {
		return nil, err
	}
	return s.look(r, screen{}, r.Form)
}

// later answers with a part of a page. The work stops when the browser no longer wants it.
func (s site) later(in lane, show func(context.Context, *page) (templ.Component, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		p, err := s.lookWithForm(r)
		if err != nil {
			return err
		}
		ctx, stop := context.WithTimeout(r.Context(), longestWork)
		defer stop()
		part, err := in.run(ctx, func() (templ.Component, error) { return show(ctx, p) })
		if errors.Is(err, context.DeadlineExceeded) {
			return input.Errorf("that is too much to work out here; 'scarbook odds' and 'scarbook compare' have no time limit")
		} else if err != nil {
			return err
		}
		return respond(w, r, http.StatusOK, part)
	}
}

func (l lane) run(ctx context.Context, work func() (templ.Component, error)) (templ.Component, error) {
	select {
	case l <- struct{}{}:
		defer func() { <-l }()
		return work()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// oddsSeed is fixed, so that figures move only when the fight does.
const oddsSeed = 1

// within returns options that leave a core for the taps.
func within(effort int64) lab.Options {
	return lab.Options{Options: engine.Options{Seed: oddsSeed, Workers: min(max(1, runtime.GOMAXPROCS(0)-1), engine.MaxWorkers)}, Effort: effort}
}

// edition changes whenever the odds may have. A player's is made only of what they can see.
func (p *page) edition() string {
	if p.isReferee() {
		return fmt.Sprint(p.Seq)
	}
	seen, _ := json.Marshal(p.Fight) // a view is plain data
	return fmt.Sprintf("%.6x", sha256.Sum256(seen))
}

// seesOdds reports whether the viewer may know the odds of the present fight.
func (p *page) seesOdds() bool {
	return p.Fight != nil && p.Fight.Status == campaign.Running && (p.isReferee() || p.ShowOdds && p.Viewer.Creature != "")
}
