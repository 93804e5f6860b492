package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/scarbook/scarbook/internal/store"
)

func TestATicketGivesTheRefereesLinkOnceAndOnlyWhileItIsFresh(t *testing.T) {
	s := open(t, t.TempDir()).Store()
	stale := must(s.Ticket())
	must(0, s.AgeLinks(6*time.Minute))
	fresh := must(s.Ticket())
	if _, err := s.Redeem(stale.Token); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("a stale ticket got %v", err)
	}
	if link := must(s.Redeem(fresh.Token)); link.Kind != store.RefereeLink {
		t.Errorf("a fresh one got a link for %s", link.Kind)
	}
	if _, err := s.Redeem(fresh.Token); !errors.Is(err, store.ErrNotFound) || len(must(s.Links())) != 1 {
		t.Errorf("a spent one got %v, or a ticket is left", err)
	}
}
