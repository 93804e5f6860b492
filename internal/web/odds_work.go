package web

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/lab"
	engine "github.com/scarbook/scarbook/odds"
)

// oddsRoutes returns the parts of pages that work out odds. A page only names them, so no tap ever waits for one.
func (s site) oddsRoutes() []access.Route {
	const at = " /c/{campaign}/odds/"
	// The table has a lane of its own, so that a long sweep does not hold up advice.
	table, desk := live.NewLane(), live.NewLane()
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
func (s site) later(in live.Lane, show func(context.Context, *page) (templ.Component, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		p, err := s.lookWithForm(r)
		if err != nil {
			return err
		}
		part, err := live.InLane(r.Context(), in, func(ctx context.Context) (templ.Component, error) { return show(ctx, p) })
		if errors.Is(err, context.DeadlineExceeded) {
			return input.Errorf("that is too much to work out here; 'scarbook odds' and 'scarbook compare' have no time limit")
		} else if err != nil {
			return err
		}
		return respond(w, r, http.StatusOK, part)
	}
}

// oddsSeed is fixed, so that figures move only when the fight does.
const oddsSeed = 1

// within returns options that leave a core for the taps.
func within(effort int64) lab.Options {
	return lab.Options{Options: engine.Options{Seed: oddsSeed, Workers: live.Workers()}, Effort: effort}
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
