package pack_test

import (
	"fmt"
	"strings"
	"testing"

	"deceivers/internal/pack"
	"deceivers/internal/pack/library"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/house"
)

func TestInstallingAgainReplacesThePack(t *testing.T) {
	packs := library.Library{Reader: house.Packs.Reader, Dir: t.TempDir()}
	testkit.Must(packs.Install(folder(t, contents{"old.txt": ""})))
	name := testkit.Must(packs.Install(folder(t, contents{"new.txt": ""})))
	if got := fmt.Sprint(testkit.Must(packs.Open(name)).Files.Paths); got != "[new.txt pack.yaml]" {
		t.Errorf("got %s", got)
	}
}

func TestSmallFilesAddUpToTheLimit(t *testing.T) {
	small := house.Packs
	small.Reader.Limits = pack.Limits{FileBytes: 100, PackBytes: 150}
	_, err := small.Read(folder(t, contents{"a": strings.Repeat("a", 80), "b": strings.Repeat("b", 80)}))
	testkit.Refused(t, err, "its files are too large")
}

func TestNothingStandsInForALineOfThePacksOwn(t *testing.T) {
	_, _, err := ready(folder(t, contents{"pack.yaml": "lines: {extra: New.}", "script.yaml": "scenes: {house-roles: [{say: extra}]}"}), true)
	testkit.Refused(t, err, "cannot be played yet", "extra")
}
