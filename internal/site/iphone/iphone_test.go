//go:build slow

package iphone_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

const studioPlayer = `document.querySelector("#studio audio")`

func TestATakeIsRecordedHeardAndSavedFromTheHomeScreen(t *testing.T) {
	t.Parallel()
	h, _, phone := sitetest.Install(t)
	h.Stop()
	phone.Do(chromedp.Reload())
	phone.Until(`document.querySelector("#place img")?.naturalWidth > 0 && [...document.fonts][0].status === "loaded"`)
	phone.Look("iphone-lobby")
	phone.Tap("More", "Make a narrator")
	phone.Fill("[name=name]", "Gran")
	phone.Tap("Start a narrator", "Night falls", "Record")
	phone.Until(`document.querySelector("meter").dataset.seconds >= 2`)
	phone.Tap("Stop")
	phone.Sees(": recorded")
	phone.Until(studioPlayer + ".currentTime > 0")
	if session := browser.Eval[string](phone, "navigator.audioSession.type"); session != "playback" {
		t.Errorf("the audio session is left as %q, so the nights would be quiet", session)
	}

	// A take that is rescued after a reload has had no tap to play by.
	phone.Tap("Record")
	phone.Until(`document.querySelector("meter").dataset.seconds >= 3`)
	phone.Do(chromedp.Reload())
	phone.Sees("interrupted has been kept", "Tap Listen to hear it")
	phone.Look("iphone-not-played")
	phone.Tap("Listen")
	phone.Until(studioPlayer + ".currentTime > 0")

	phone.Tap("All lines", "Save the zip")
	phone.Sees("To keep Gran.zip on this phone")
	phone.Look("iphone-save")
	zipped := testkit.Must(zip.OpenReader(phone.Saved()))
	defer zipped.Close()
	if clips := testkit.Must(fs.Glob(zipped, "clips/*")); len(clips) != 1 {
		t.Errorf("the zip has the clips %q", clips)
	}
}

func TestANightAndAGameAreSavedFromTheHomeScreenOrDownloaded(t *testing.T) {
	t.Parallel()
	h, chromium, phone := sitetest.Install(t)
	sitetest.Begin(phone)
	phone.Tap("More", "Download the coming night")
	night := testkit.Must(audio.Decode(testkit.Must(os.ReadFile(phone.Saved())), time.Hour))
	if len(night.Samples) < 30*audio.Rate {
		t.Errorf("the night has %d samples", len(night.Samples))
	}

	phone.Tap("Files", "Save this game")
	phone.Sees("The file is ready")
	phone.Look("iphone-save-over-files")
	phone.Tap("Close")
	phone.Until(`!document.querySelector("dialog.save") && !document.body.innerText.includes("One moment")`)

	browser.Eval[bool](phone, "delete navigator.canShare")
	phone.Tap("Save this game")
	phone.Sees("Open it in Safari")
	phone.Do(chromedp.Navigate("about:blank"))

	other := browser.VisitAsChromium(t, chromium, h.Address, 360, 740)
	dir := other.Downloads()
	other.Sees("Ready for night 1?")
	other.Tap("More", "Files", "Save this game")
	testkit.Eventually(t, "the download", func() bool {
		return testkit.Must(filepath.Glob(filepath.Join(dir, "deceivers-*.jsonl"))) != nil
	})
}
