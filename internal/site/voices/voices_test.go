//go:build slow

package voices_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/split"
	"deceivers/internal/author/voice"
	"deceivers/internal/pack"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

func isOfEngine(name string) bool { return strings.HasPrefix(name, "speech/") }

func withoutEngine(site fstest.MapFS) fstest.MapFS {
	site = maps.Clone(site)
	maps.DeleteFunc(site, func(name string, _ *fstest.MapFile) bool { return isOfEngine(name) })
	return site
}

// reservingAtMost has the engine's worker refuse more shared memory, as iOS 16.4 to 17 does. Source: microsoft/onnxruntime#22086.
func reservingAtMost(site fstest.MapFS, bytes int) fstest.MapFS {
	name := path.Join(sitetest.ManifestOf(site).Version, "speech-worker.js")
	rule := fmt.Appendf(nil, `WebAssembly.Memory = new Proxy(WebAssembly.Memory, {construct(Memory, [wanted]) {
		if (wanted.shared && wanted.maximum * 65536 > %d) throw new RangeError("Out of memory");
		return new Memory(wanted);
	}});`, bytes)
	return sitetest.Rewritten(site, name, append(rule, site[name].Data...))
}

func TestADeviceWithNoMemoryForTheEngineIsToldBeforeItIsFetched(t *testing.T) {
	h := sitetest.Publish(t, reservingAtMost(sitetest.BuiltWithSpeech(t), 1<<28))
	phone := browser.Visit(t, browser.Start(t), h.Address, 360, 740)
	phone.Tap("More", "Make a narrator")
	phone.Fill("[name=name]", "Ahoy")
	phone.Tap("Start a narrator", "Killer, wake up and take", "Speak it for me")
	phone.Sees("will not give the synthetic voices their memory")
	if slices.ContainsFunc(h.Requests(), isOfEngine) {
		t.Error("the engine was fetched")
	}
}

// saved opens the zip that the page gives, as a computer with no engine would.
func saved(phone browser.Tab) *pack.Pack {
	phone.Tap("Save the zip")
	return testkit.Must(fixture.Packs.Playable(phone.Saved()))
}

func TestTheStudioSpeaksWithTheRealModel(t *testing.T) {
	chromium := browser.Start(t)
	whole := reservingAtMost(sitetest.BuiltWithSpeech(t), 1<<30)
	for name, file := range whole {
		if len(file.Data) >= 25<<20 {
			t.Errorf("%s is too large for some hosts", name)
		}
	}
	parts := sitetest.ManifestOf(whole).Speech.Voice.Files["model.onnx"]
	broken := maps.Clone(whole)
	delete(broken, parts[3])
	h := sitetest.Publish(t, broken)
	phone := browser.Visit(t, chromium, h.Address, 360, 740)
	phone.Until(sitetest.Offline)
	phone.Tap("More", "Make a narrator")
	phone.Fill("[name=name]", "Ahoy")
	phone.Tap("Start a narrator")
	for old, words := range map[string]string{
		"Killer, wake up and take": "Captain, wake up and walk the plank.",
		"Thief, wake up and take":  "Parrot, fly.",
	} {
		phone.Tap(old)
		phone.Fill("textarea", words)
		phone.Tap("All lines")
	}

	// It is fetched only when asked, and goes on from where it was cut off.
	phone.Tap("Speak it for me: 2 lines")
	phone.Sees("under the GPL")
	phone.Look("speech-consent")
	if slices.ContainsFunc(h.Requests(), isOfEngine) {
		t.Error("the engine was fetched unasked")
	}
	phone.Tap("Fetch 13")
	phone.Sees("What has come is kept")
	phone.Look("speech-cut-off")
	h.Replace(whole)
	h.ForgetRequests()
	phone.Tap("Fetch ")
	phone.Sees("Speaking line 1 of 2")
	if h.WasAskedFor(parts[2]) || !h.WasAskedFor(parts[3]) {
		t.Errorf("it did not resume: %q", h.Requests())
	}
	phone.Look("speech-speaking")
	phone.Tap("Stop")
	phone.Sees("Stopped.")

	// A page that is killed has no time to say goodbye, and must not start again.
	h.Replace(withoutEngine(whole))
	phone.OnLoad(`addEventListener("pagehide", (event) => event.stopImmediatePropagation())`)
	phone.Do(chromedp.Reload())
	phone.Tap("Speak it for me")
	phone.Until(`Object.keys(localStorage).some((key) => key.endsWith("speaking"))`)
	phone.Do(chromedp.Reload())
	phone.Sees("in a computer's browser")
	phone.Look("speech-killed")

	// One crash of the engine stops nothing.
	browser.Eval[bool](phone, `(() => {
		const send = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (...message) {
			if (window.hasCrashed || message[0].request?.do !== "sound") return send.apply(this, message);
			window.hasCrashed = true;
			setTimeout(() => this.onmessage({data: {why: "RuntimeError: Out of bounds memory access"}}));
		};
		return true;
	})()`)
	phone.Tap("Speak it for me")
	phone.Sees("been spoken")
	phone.Until("window.hasCrashed")
	p := saved(phone)
	take := p.Spoken("killer.call")[0]
	length := testkit.Must(take.Clip.Measure()).Length.Seconds()
	if take.Voice() != p.InheritedVoice().String() || length < 1.5 || length > 4 || p.Spoken("remark.murder") == nil {
		t.Errorf("%.1f s of %q, or the remarks are left out", length, take.Voice())
	}
	checkItSays(t, p)

	// Spanish is spoken too, and a memo is checked against words that nobody has said yet.
	phone.Tap("Other narrators")
	phone.Fill("[name=name]", "Hola")
	browser.Eval[string](phone, `document.querySelector("[name=extends]").value = "mayordomo"`)
	phone.Tap("Start a narrator", "Si estás fuera", "Speak it for me")
	phone.Sees("This line: synthetic")
	phone.Tap("All lines", "Other narrators", "Ahoy", "Parrot, fly")
	phone.Fill("textarea", "Thief, wake up and take your turn, now.")
	phone.Tap("Save the words", "All lines", "Read them all")
	phone.Pick("input[type=file]", fixture.ShortMemo(t, 8, ".wav"))
	phone.Until(`/Matched: [5-8]\b/.test(document.body.innerText)`)
	if browser.Eval[bool](phone, `document.body.innerText.includes("there was none here")`) {
		t.Error("espeak-ng did not say the new words")
	}
	h.Stop()
	phone.Do(chromedp.Reload()) // and it all works with no signal
	phone.Tap("All lines", "Speak it for me")
	phone.Sees("been spoken")

	phone.Tap("Other narrators", "Remove the synthetic", "Yes, remove them")
	phone.Until(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
		.then((all) => all.length > 0 && !all.some(({url}) => url.includes("/speech/")))`)
	phone.Tap("Ahoy", "Play with it")
	phone.Sees("is now the narrator")
}

// checkItSays has package split look for the spoken line among others, by its likeness to espeak-ng's.
func checkItSays(t *testing.T, p *pack.Pack) {
	testkit.Need(t, "espeak-ng")
	lines := testkit.Must(edit.LinesToRead(p, pack.NightPart))
	var reading audio.Clip
	for _, line := range lines {
		reading = slices.Concat(
			reading,
			testkit.Must(p.Spoken(line.ID)[0].Clip.Samples()),
			make(audio.Clip, audio.Rate),
		)
	}
	sketch := func(text string) (audio.Clip, error) { return new(voice.Engines).Sketch(t.Context(), p, text) }
	for _, cut := range testkit.Must(split.Find(p.Base, lines, sketch, reading, audio.Full)).Cuts {
		if cut.ID == "killer.call" && cut.Doubt != "" {
			t.Errorf("it does not sound like %q", cut.Text)
		}
	}
}
