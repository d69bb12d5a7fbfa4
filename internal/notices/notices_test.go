package notices_test

import (
	"strings"
	"testing"

	"deceivers/internal/notices"
	"deceivers/internal/testkit"
)

func TestEachSystemGetsTheNoticesOfWhatItContains(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for system, wantsPulse := range map[string]bool{"linux/amd64": true, "windows/amd64": false} {
		text := string(testkit.Must(notices.For(t.Context(), "deceivers/cmd/deceivers", system)))
		if strings.Contains(text, "jfreymuth/pulse") != wantsPulse ||
			strings.Contains(text, "ebitengine/oto") == wantsPulse ||
			strings.Contains(text, "chromedp") {
			t.Errorf("%s has the wrong modules", system)
		}
		for _, want := range []string{
			"==== Go ====\n\nCopyright 2009 The Go Authors",
			"==== lit-html ====\n\nBSD 3-Clause License",
			"Apache License",
			"Frank Wen",
			"Kokoro",
		} {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q", system, want)
			}
		}
	}
}
