package main

import (
	"math"
	"testing"
)

func TestBlowsOfTwoFellFiveHitPointsInThreeHits(t *testing.T) {
	got := fell("hp", "{weapon: {damage: 2}}", "{hp: 5, ac: 11}")
	if math.Abs(got.hits-3) > 1e-9 || math.Abs(got.attacks-6) > 1e-9 {
		t.Errorf("got %+v, want 3 hits in 6 attacks", got)
	}
}

func TestTheImmuneAreNeverFelled(t *testing.T) {
	if got := fell("qualitative", "{weapon: spear}", "{immune: [piercing]}"); !math.IsInf(got.hits, 1) {
		t.Errorf("got %+v", got)
	}
}

func TestEveryClaimGetsAFindingWithEvidence(t *testing.T) {
	for _, test := range claims {
		if f := test(); f.Verdict == "" || f.Found == "" || len(f.Table) < 3 {
			t.Errorf("%+v lacks something", f)
		}
	}
}
