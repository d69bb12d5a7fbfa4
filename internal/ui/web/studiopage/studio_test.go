//go:build slow

package studiopage_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/ondisk"
	"deceivers/internal/author/studio"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/web"
)

const byHand = "# Mine, by hand\nname: Mine\n\nlines:\n  # the best one\n  killer.call: <b>Up</b> you get. # really\n"

func openStudio(t *testing.T) (dir string, page browser.Tab) {
	dir = testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": byHand})
	listener, urls, err := web.Listen(t.Context(), "127.0.0.1:0", false)
	testkit.Check(t, err)
	packs := fixture.Library(t)
	w := &studio.Studio{
		Drafts:         func() []string { return []string{"mine"} },
		Open:           func(string) (*edit.Folder, error) { return ondisk.Folder(packs, dir)() },
		Narrators:      packs,
		Bin:            packs.Bin,
		Speech:         &fixture.Engines{},
		Decode:         audio.Open,
		Rate:           audio.Rate,
		LongestReading: edit.LongestReading, // with no ffmpeg
	}
	go web.Serve(t.Context(), listener, web.NewStudio(w, "key")) //nolint:errcheck // the page would notice
	return dir, browser.Visit(t, browser.Start(t, browser.Chatter(t)...), urls[0]+"#key=key", 360, 740)
}

// doubleClickOnRecord makes its second click as soon as the first is answered.
const doubleClickOnRecord = `new Promise((done) => {
	const click = () => document.querySelector("#studio .primary").click();
	const answered = new MutationObserver(() => {
		if (document.body.ariaBusy) return;
		answered.disconnect();
		click();
		done(true);
	});
	answered.observe(document.body, {attributes: true});
	click();
})`

// storedSeconds is how much of the recording a reload would find.
const storedSeconds = `(async () => {
	const stored = await (await import("./pages/studio/rescue.js")).storedRecording();
	if (!stored) return 0;
	const bytesASecond = new DataView(await stored.audio.arrayBuffer()).getUint32(28, true);
	return stored.audio.size / bytesASecond;
})()`

func recordFor(page browser.Tab, seconds int) {
	page.Until(fmt.Sprintf(`document.querySelector("meter").dataset.seconds >= %d`, seconds))
}

func TestTheStudioLosesNoTakeAndKeepsTheYAMLAsWritten(t *testing.T) {
	dir, page := openStudio(t)
	page.Sees("The night: 0/")
	page.Look("studio-pack")
	page.Tap("<b>Up</b>")
	page.Fill("textarea", "Half a thou")
	browser.Eval[bool](page, doubleClickOnRecord)
	recordFor(page, 2)
	page.Look("studio-recording")
	page.Tap("Stop")
	page.Sees("This line: recorded")
	page.Until(`document.querySelector("h1").textContent === "Half a thou"`)
	page.Tap("Next")
	page.Until(`document.querySelector("textarea").value === document.querySelector("h1").textContent`)
	page.Sees("This line: still the inherited")
	first := testkit.Must(os.ReadFile(filepath.Join(dir, "clips", "killer.call.wav")))

	page.Tap("Previous", "Record")
	testkit.Eventually(
		t,
		"three seconds to be stored",
		func() bool { return browser.Eval[float64](page, storedSeconds) > 3 },
	)
	page.Do(chromedp.Reload())
	page.Sees("interrupted has been kept", "This line: recorded")
	page.Look("studio-take")
	page.Tap("Bring back")
	page.Sees("The earlier take is back")
	page.Look("studio-take-back")
	if !bytes.Equal(first, testkit.Must(os.ReadFile(filepath.Join(dir, "clips", "killer.call.wav")))) {
		t.Error("the first take did not come back")
	}

	page.Fill("textarea", `Killer: "rise" #1`)
	page.Tap("Save the words")
	page.Sees("recorded with other words")
	page.Tap("All lines")
	page.Tap("The roles")
	page.Tap("Invent a role")
	page.Fill("[name=name]", "Cook")
	page.Fill("[name=wake]", "Cook, stir.")
	page.Fill("[name=sleep]", "Cook, rest.")
	page.Do(chromedp.Reload())
	page.Tap("Save the role")
	page.Sees("“Cook, stir.”")
	page.Look("studio-role")
	page.Tap("Remove this role")
	page.Find("No, keep it")
	page.Look("studio-confirmation")
	page.Tap("No, keep it")
	page.Find("Save the role")
	page.Until("history.back(), true")
	page.Find("Invent a role")
	page.Look("studio-roles")
	page.Tap("Cook", "Remove this role", "Yes, remove it", "All lines")
	page.Tap("Hear a night")
	page.Until(`document.querySelector("audio").currentTime > 0.3`)
	page.Until(`scrollTo(0, 500), document.querySelector("#stop button").getBoundingClientRect().bottom < innerHeight`)
	page.Look("studio-night")
	page.Tap("Stop")
	page.Until(`document.querySelector("audio").paused`)
	want := strings.Replace(byHand, "<b>Up</b> you get.", `"Killer: \"rise\" #1"`, 1) +
		"roles:\nformat: 3\n"
	if got := string(testkit.Must(os.ReadFile(filepath.Join(dir, "pack.yaml")))); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAVoiceMemoIsCutUpAndCorrectedByEar(t *testing.T) {
	dir, page := openStudio(t)
	page.Tap("Read them all")
	page.Look("studio-reading")
	memo := fixture.Memo(t, "lawyer.call", ".m4a")
	page.Pick("input[type=file]", fixture.Looped(t, memo, time.Hour, ""))
	page.Sees("longer than 20min")
	page.Look("studio-too-long")
	page.Pick("input[type=file]", memo)
	page.Sees("Was it skipped?")
	page.Do(chromedp.Reload())
	page.Tap("Listen to the")
	page.Until(`document.querySelector("audio").currentTime > 0.3`)
	page.Look("studio-review")
	page.Tap("Yes", "The cuts", "Correct it", "+0.2")
	page.Until(`document.querySelector("audio").currentTime > 0.3`)
	page.Look("studio-cuts")
	page.Tap("That is right", "Keep the matched")
	page.Sees("clips saved", "Was it skipped?")
	clips := strings.Join(testkit.Must(filepath.Glob(filepath.Join(dir, "clips", "*"))), " ")
	if strings.Count(clips, ".wav") < 30 || strings.Contains(clips, "lawyer.call") {
		t.Errorf("got %s", clips)
	}
	page.Tap("Throw the rest away")
	page.Sees("The bin keeps the recording")
	page.Look("studio-binned")

	page.Tap("Speak it for me") // the memo lacks the pack's own words
	page.Sees("been spoken")
	page.Tap("Save the zip")
	if name := filepath.Base(page.Saved()); name != "Mine.zip" {
		t.Errorf("the zip is called %s", name)
	}
}

// leftTyped stores words that a closed page never sent, as 1617bd0 did.
const leftTyped = `localStorage.setItem("/ studio typed", JSON.stringify({
	"take/mine/killer.call///{  } words": {value: %v, over: [%v]},
})), true`

func TestTypedWordsAreSavedWithNoTap(t *testing.T) {
	dir, page := openStudio(t)
	isSaved := func(words string) {
		t.Helper()
		testkit.Eventually(t, words, func() bool {
			return bytes.Contains(testkit.Must(os.ReadFile(filepath.Join(dir, "pack.yaml"))), []byte(words))
		})
	}
	page.Tap("<b>Up</b>")
	page.Fill("textarea", "Half a")
	isSaved("Half a")
	page.Fill("textarea", " ")
	isSaved("<b>Up</b> you get.")
	page.Fill("textarea", "Half a thou")
	isSaved("Half a thou")
	page.Tap("Record")
	recordFor(page, 2)
	page.Tap("Stop")
	page.Sees("This line: recorded")
	page.Until(`!document.body.innerText.includes("other words")`)

	page.Tap("All lines")
	page.Find("Hear a night")
	browser.Eval[bool](page, leftTyped, "Half a thought", "Half a thou")
	page.Do(chromedp.Reload())
	page.Find("Half a thought")
	browser.Eval[bool](page, leftTyped, "Long ago", "Half a thou")
	page.Do(chromedp.Reload())
	page.Sees("“Half a thought” was also given other words: “Long ago”")
	page.Tap("Go to that line")
	page.Find("Use those words instead")
	page.Look("studio-other-words")
	page.Tap("Use those words instead")
	page.Until(`document.querySelector("textarea").value === "Long ago"`)
}

func TestBackEndsARecordingAndKeepsIt(t *testing.T) {
	_, page := openStudio(t)
	page.Tap("<b>Up</b>", "Record")
	recordFor(page, 2)
	page.Until("history.back(), true")
	page.Sees("This line: recorded")
}

func TestARefusedRecordingIsNotLost(t *testing.T) {
	dir, page := openStudio(t)
	page.Tap("<b>Up</b>", "Record")
	recordFor(page, 2)
	testkit.WriteFiles(t, dir, map[string]string{"recordings.json": "{"})
	page.Tap("Stop")
	page.Sees("is damaged", "Save it as a file")
	page.Until(`document.querySelector("#studio .primary").disabled`) // another recording would take its place
	page.Look("studio-refused")
	page.Tap("Throw it away")
	page.Sees("nowhere else")
	page.Look("studio-throw-away")
	page.Tap("No, keep it", "Save it as a file")
	testkit.Must(audio.Decode(testkit.Must(os.ReadFile(page.Saved())), time.Minute))
	testkit.Check(t, os.Remove(filepath.Join(dir, "recordings.json")))
	page.Tap("Send that recording again")
	page.Sees("This line: recorded")
}

func TestAReadingInTheStudioIsCutByItsTapsEvenOverAReload(t *testing.T) {
	dir, page := openStudio(t)
	page.Tap("Read them all", "Record")
	recordFor(page, 2)
	page.Look("studio-prompt")
	page.Tap("Next")
	page.Sees("Line 2 of")
	page.Tap("Again")
	shown := browser.Eval[int](page, `Number(document.querySelector("meter").dataset.seconds)`)
	recordFor(page, shown+3)
	page.Tap("Next")
	recordFor(page, shown+6)
	page.Do(chromedp.Reload())
	page.Sees("2 clips saved", "The night: 2/")
	if clips := testkit.Must(os.ReadDir(filepath.Join(dir, "clips"))); len(clips) != 2 {
		t.Errorf("got %v", clips)
	}
}

func TestAThemeIsMadeByTapping(t *testing.T) {
	_, page := openStudio(t)
	page.Tap("The roles")
	page.Fill("[name=renamed]", "Pirate")
	page.Tap("Rename it")
	page.Look("studio-rename")
	page.Tap("Use these words", "Speak it for me")
	page.Sees("lines have been spoken")
	page.Tap("All lines", "The voice")
	page.Look("studio-voice")
	page.Tap("All lines", "The place and")
	page.Look("studio-sounds")
	page.Tap("Music for the nights")
	page.Look("studio-sound")
	page.Tap("Back", "All lines", "Players' names")
	page.Fill("textarea", "Ann, Caoilfhionn")
	page.Tap("Add the names")
	page.Sees("knows it already")
	page.Look("studio-players")
	page.Tap("Caoilfhionn", "Speak it for me")
	page.Sees("Does a word come out wrong?")
	page.Look("studio-name")
}

// leftByTheRelease stores a place, and two seconds of an interrupted recording, as 99b76cb did.
const leftByTheRelease = `(async () => {
	sessionStorage.setItem("/ studio", JSON.stringify({draft: "mine", unfolded: "day", take: "killer.call"}));
	const opening = indexedDB.open("deceivers studio /", 1);
	await new Promise((done) => (opening.onsuccess = done));
	const transaction = opening.result.transaction("files", "readwrite");
	const put = (path, data) => transaction.objectStore("files").put({data, modified: Date.now()}, path);
	const second = new Uint8Array(Int16Array.from({length: 48000}, (_, i) => 8000 * Math.sin(i / 20)).buffer);
	const ask = {do: "record", take: "killer.call", text: "Older words.", draft: "mine"};
	put("take/ask", new TextEncoder().encode(JSON.stringify({ask, rate: 48000})));
	put("take/1000000000", second);
	put("take/1000000376", second);
	await new Promise((done) => (transaction.oncomplete = done));
	return true;
})()`

func TestARecordingThatTheReleasedStudioLeftIsKept(t *testing.T) {
	_, page := openStudio(t)
	page.Find("Hear a night")
	browser.Eval[bool](page, leftByTheRelease)
	page.Do(chromedp.Reload())
	page.Sees("interrupted has been kept", "This line: recorded with other words")
}
