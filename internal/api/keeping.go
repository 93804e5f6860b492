package api

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/store"
)

type backupRequest struct {
	InCampaign
	Name string `path:"name" doc:"The backup's name."`
}

// addKeeping adds exports and backups.
func (s *service) addKeeping() {
	export := operation("export", http.MethodGet, atTable+"/export", access.Referee, "Get the whole campaign as one file, secrets and all.")
	export.Responses = map[string]*huma.Response{"200": {Description: "The export.", Content: map[string]*huma.MediaType{"application/json": {}}}}
	huma.Register(s.api, export, func(ctx context.Context, _ *InCampaign) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(out huma.Context) {
			out.SetHeader("Content-Type", "application/json")
			access.Abort(ctx, access.In(ctx).Table.Export(out.BodyWriter()))
		}}, nil
	})

	restore := s.takes(operation("restore", http.MethodPost, "/restore", access.Referee, "Read an export into a new campaign."), reflect.TypeFor[json.RawMessage]())
	restore.DefaultStatus, restore.MaxBodyBytes = http.StatusCreated, store.MaxExport
	register(s, restore, func(_ context.Context, in *Upload) (store.Summary, error) {
		return s.summary(s.tables.Restore("", in.body))
	})

	register(s, operation("list-backups", http.MethodGet, atTable+"/backups", access.Referee, "List the automatic backups, newest first."),
		func(_ context.Context, in *InCampaign) ([]store.Backup, error) { return s.tables.Backups(in.Campaign) })

	fromBackup := operation("restore-backup", http.MethodPost, atTable+"/backups/{name}/restore", access.Referee, "Read a backup into a new campaign.")
	fromBackup.DefaultStatus = http.StatusCreated
	register(s, fromBackup, func(_ context.Context, in *backupRequest) (store.Summary, error) {
		return s.summary(s.tables.RestoreBackup(in.Campaign, in.Name))
	})
}
