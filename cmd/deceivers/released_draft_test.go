//go:build linux && slow

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func TestAReleasedDraftsLongRecordingCanStillBeCut(t *testing.T) {
	chromium := browser.Start(t)
	testkit.Home(t)
	draft := t.TempDir()
	testkit.Check(t, os.CopyFS(draft, os.DirFS(filepath.Join(releases, "99b76cb", "draft"))))
	studio := deceivers(t, "pack record "+draft)
	stdout := testkit.Must(studio.StdoutPipe())
	testkit.Start(t, studio)
	var url string
	testkit.Must(fmt.Fscanf(stdout, "studio: %s\n", &url))

	page := browser.Visit(t, chromium, url, 360, 740)
	page.Sees("The night: 1/")
	page.Tap("Go on with the long recording", "That is right", "Keep the matched")
	page.Sees("1 clip saved")
	for _, clip := range []string{"dusk.out.wav", "dusk.sleep.wav"} {
		testkit.Must(os.Stat(filepath.Join(draft, "clips", clip)))
	}
}
