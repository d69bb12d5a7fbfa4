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
	packs := library.Library{Reader: fixture.Packs.Reader, Dir: t.TempDir()}
	testkit.Must(install(t, packs, folder(t, contents{"old.txt": ""})))
	name := testkit.Must(install(t, packs, folder(t, contents{"new.txt": ""})))
	if got := fmt.Sprint(testkit.Must(packs.Open(name)).Files.Paths); got != "[new.txt pack.yaml]" {
		t.Errorf("got %s", got)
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
	return packs.Install(t.Context(), p)
}

func TestAnInterruptedInstallLeavesNothingAndAPackCanBeRemoved(t *testing.T) {
	packs := library.Library{Reader: fixture.Packs.Reader, Dir: t.TempDir()}
	p := testkit.Must(packs.Playable(folder(t, contents{})))
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	_, err := packs.Install(ctx, p)
	left := len(testkit.Must(os.ReadDir(packs.Dir)))
	testkit.Must(packs.Install(t.Context(), p))
	testkit.Must(packs.Remove("Test"))
	left += len(testkit.Must(os.ReadDir(packs.Dir)))
	if left > 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d folders were left, after %v", left, err)
	}
	_, err = packs.Remove("butler")
	testkit.Refused(t, err, "built in")
}
