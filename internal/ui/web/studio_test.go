package web_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/pack/edit"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/studio"
	"deceivers/internal/ui/web"
)

const byHand = "# Mine, by hand\nname: Mine\n\nlines:\n  # the best one\n  killer.call: <b>Up</b> you get. # really\n"

func openStudio(t *testing.T) (dir string, page browser.Tab) {
	dir = testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": byHand})
	listener, urls, err := web.Listen(t.Context(), "127.0.0.1:0", false)
	testkit.Check(t, err)
	w := &studio.Workshop{
		Drafts:         func() []string { return []string{"mine"} },
		Open:           func(string) (*edit.Folder, error) { return fixture.Packs.Folder(dir)() },
		Decode:         audio.Open,
		Rate:           audio.Rate,
		LongestReading: edit.LongestReading, // with no ffmpeg
	}
	go web.Serve(t.Context(), listener, web.NewStudio(w, "key")) //nolint:errcheck // the page would notice
	return dir, browser.Visit(t, browser.Start(t, browser.Microphone...), urls[0]+"#key=key", 360, 740)
}

func TestTheStudioLosesNoTakeAndKeepsTheYAMLAsWritten(t *testing.T) {
	dir, page := openStudio(t)
	page.Sees("The night: 0/")
	page.Look("studio-pack")
	page.Tap("<b>Up</b>")
	at := page.Find("Record")
	page.TapAt(at)
	page.TapAt(at) // a double click
	time.Sleep(2500 * time.Millisecond)
	page.Look("studio-recording")
	page.Tap("Stop", "Next")
	page.Sees("killer.sleep: still the inherited")
	first := testkit.Must(os.ReadFile(filepath.Join(dir, "clips", "killer.call.wav")))

	page.Tap("Previous", "Record")
	time.Sleep(3500 * time.Millisecond)
	page.Do(chromedp.Reload())
	page.Sees("interrupted has been kept", "killer.call: recorded")
	page.Look("studio-take")
	page.Tap("Bring back")
	if !bytes.Equal(first, testkit.Must(os.ReadFile(filepath.Join(dir, "clips", "killer.call.wav")))) {
		t.Error("the first take did not come back")
	}

	page.Fill("textarea", `Killer: "rise" #1`)
	page.Tap("Save the words")
	page.Sees("recorded with other words")
	page.Tap("All lines")
	page.Do(chromedp.Click("details:last-of-type summary"))
	page.Fill("[name=renamed]", "Murderer")
	page.Tap("Rename the role")
	page.Until(`document.body.textContent.includes("still has a role's old name")`)
	page.Fill("[name=added]", "Cook")
	page.Tap("Add the role", "Hear a night")
	page.Until(`document.querySelector("audio").currentTime > 0.3`)
	page.Look("studio-roles")
	want := strings.Replace(byHand, "<b>Up</b> you get.", `"Killer: \"rise\" #1"`, 1) +
		"roles:\n  killer: \"Murderer\"\n  cook: {name: \"Cook\", side: \"guests\", banished: \"out\"}\n"
	if got := string(testkit.Must(os.ReadFile(filepath.Join(dir, "pack.yaml")))); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAVoiceMemoIsCutUpAndCorrectedByEar(t *testing.T) {
	dir, page := openStudio(t)
	page.Tap("Read them all")
	page.Look("studio-sheet")
	page.Pick("input[type=file]", fixture.Memo(t, "lawyer.call", ".m4a"))
	page.Sees("Was it skipped?")
	page.Do(chromedp.Reload())
	page.Tap("Correct it", "+0.2")
	page.Until(`document.querySelector("audio").currentTime > 0.3`)
	page.Look("studio-cuts")
	page.Tap("Keep the matched")
	page.Sees("clips saved", "Was it skipped?")
	clips := strings.Join(testkit.Must(filepath.Glob(filepath.Join(dir, "clips", "*"))), " ")
	if strings.Count(clips, ".wav") < 30 || strings.Contains(clips, "lawyer.call") {
		t.Errorf("got %s", clips)
	}
}

func TestARefusedRecordingIsNotLost(t *testing.T) {
	dir, page := openStudio(t)
	page.Tap("<b>Up</b>", "Record")
	time.Sleep(2500 * time.Millisecond)
	testkit.WriteFiles(t, dir, map[string]string{"recordings.json": "{"})
	page.Tap("Stop")
	page.Sees("is damaged", "Save it as a file")
	page.Look("studio-refused")
	testkit.Check(t, os.Remove(filepath.Join(dir, "recordings.json")))
	page.Tap("Send that recording again")
	page.Sees("killer.call: recorded")
}
