package pack_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"deceivers/internal/pack"
	"deceivers/internal/pack/library"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestInstallingAgainReplacesThePack(t *testing.T) {
	packs := fixture.Library(t)
	testkit.Must(install(t, packs, folder(t, contents{"old.txt": ""})))
	name := testkit.Must(install(t, packs, folder(t, contents{"new.txt": ""})))
	if got := fmt.Sprint(testkit.Must(packs.Open(name)).Files.Paths); got != "[new.txt pack.yaml]" {
		t.Errorf("got %s", got)
	}
	testkit.Must(packs.Bin.Restore(testkit.Must(packs.Bin.List())[0]))
	if got := fmt.Sprint(testkit.Must(packs.Open(name)).Files.Paths); got != "[old.txt pack.yaml]" {
		t.Errorf("the bin gave back %s", got)
	}
}

func TestSmallFilesAddUpToTheLimit(t *testing.T) {
	small := fixture.Packs
	small.Reader.Limits = pack.Limits{FileBytes: 100, PackBytes: 150}
	_, err := small.Read(folder(t, contents{"a": strings.Repeat("a", 80), "b": strings.Repeat("b", 80)}))
	testkit.Refused(t, err, "its files are too large")
}

func TestNothingStandsInForALineOfThePacksOwn(t *testing.T) {
	_, _, err := ready(
		folder(
			t,
			contents{"pack.yaml": "lines: {extra: New.}", "script.yaml": "scenes: {house-roles: [{say: extra}]}"},
		),
		true,
	)
	testkit.Refused(t, err, "cannot be played yet", "extra")
}

func install(t *testing.T, packs library.Library, path string) (string, error) {
	p, err := packs.Playable(path)
	if err != nil {
		return "", err
	}
	name, _, err := packs.Install(t.Context(), p)
	return name, err
}

func TestAnInterruptedInstallLeavesNothingAndAPackCanBeRemoved(t *testing.T) {
	packs := fixture.Library(t)
	p := testkit.Must(packs.Playable(folder(t, contents{})))
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	_, _, err := packs.Install(ctx, p)
	left := len(testkit.Must(os.ReadDir(packs.Dir)))
	testkit.Must(install(t, packs, folder(t, contents{})))
	testkit.Must(packs.Remove("Test"))
	left += len(testkit.Must(os.ReadDir(packs.Dir)))
	if left > 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d folders were left, after %v", left, err)
	}
	_, err = packs.Remove("butler")
	testkit.Refused(t, err, "built in")
}
