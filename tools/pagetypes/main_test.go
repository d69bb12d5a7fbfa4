package main

import (
	"os"
	"testing"

	"deceivers/internal/testkit"
)

func TestThePagesTypesAreThoseOfTheFrames(t *testing.T) {
	testkit.TooHeavyToRace(t)
	want, err := generate(roots)
	testkit.Check(t, err)
	got, err := os.ReadFile("../../internal/ui/pages/static/generated.d.ts")
	testkit.Check(t, err)
	if string(got) != want {
		t.Error("generated.d.ts is out of date: run go generate ./internal/ui/pages")
	}
}
