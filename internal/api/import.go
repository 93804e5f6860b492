package api

import (
	"context"
	"net/http"
	"reflect"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/report"
	"github.com/scarbook/scarbook/statblock"
)

type importRequest struct {
	Upload
	Name string              `query:"name" doc:"The name of the file, for its problems."`
	AC   statblock.Direction `query:"ac" enum:"ascending,descending" doc:"Which way an armour class that is one bare number runs."`
	Move statblock.Pace      `query:"move" enum:"turn,round" doc:"Whether movement is in feet a turn or feet a round."`
}

func (s *service) addImport() {
	op := s.takes(operation("read-stat-blocks", http.MethodPost, "/import", access.Referee,
		"Read stat blocks, in any form that 'scarbook import' reads, and keep nothing. The command import-monsters keeps them."), reflect.TypeFor[string]())
	op.RequestBody.Content["text/plain"] = op.RequestBody.Content["application/json"]
	delete(op.RequestBody.Content, "application/json")
	op.MaxBodyBytes = statblock.MaxBytes
	register(s, op, func(_ context.Context, in *importRequest) (report.Import, error) {
		batch, err := statblock.Reader{AC: in.AC, Move: in.Move}.Read(in.Name, in.body)
		return report.NewImport(batch, &houserules.Default().Common.Tables), err
	})
}
