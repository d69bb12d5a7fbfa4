//go:build unix && slow

package checks_test

import (
	"fmt"
	"strings"
	"testing"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit/browser"
)

// listen taps the main button at the first sound that comes out of the narrator's element.
const listen = `(() => {
	const connect = () => {
		const ear = new AudioContext();
		window.analyser = new AnalyserNode(ear, {fftSize: 8192});
		ear.createMediaElementSource(` + browser.Voice + `).connect(analyser);
	};
	if (!window.analyser) {
		addEventListener("click", connect, {once: true}); // an iPhone's Web Audio needs a tap
	}
	clearInterval(window.listening);
	window.listening = setInterval(() => {
		const samples = new Float32Array(8192);
		window.analyser?.getFloatTimeDomainData(samples);
		const button = document.querySelector("#check .asking .primary:not([aria-disabled])");
		if (button && samples.some((sample) => Math.abs(sample) > 0.01)) {
			clearInterval(listening);
			button.click();
		}
	}, 30);
	return true;
})()`

// tapAtTheWarning starts a timer, and returns its outcome.
func tapAtTheWarning(phone browser.Tab, id, start string) (outcome string) {
	browser.Eval[bool](phone, listen)
	phone.Tap(start)
	phone.Until(`!document.querySelector("#check .asking") && !document.body.ariaBusy`)
	const result = `JSON.parse(sessionStorage[location.pathname + " check progress"]).results[%s].outcome`
	return browser.Eval[string](phone, result, id)
}

// passTimer tries again when a busy machine has made the sound or the tap late, as an owner would.
func passTimer(t *testing.T, phone browser.Tab, id, start string) {
	t.Helper()
	for range 5 {
		outcome := tapAtTheWarning(phone, id, start)
		if outcome == "on-time" {
			return
		}
		if outcome == "early" {
			t.Fatalf("%s: the warning came early", id)
		}
		phone.Tap("Try again")
	}
	t.Fatalf("%s: the warning never came on time", id)
}

// expectPlayback waits for the studio's player to be heard.
func expectPlayback(phone browser.Tab) { phone.Until("window.player?.currentTime > 0") }

// notePlayer finds that player when it is next played, since it is not in the document.
const notePlayer = `(() => {
	const {play} = HTMLMediaElement.prototype;
	HTMLMediaElement.prototype.play = function () {
		if (!this.isConnected) window.player = this;
		return play.call(this);
	};
	return true;
})()`

// expectReport waits for the end, and returns the report, which has to have these codes.
func expectReport(t *testing.T, phone browser.Tab, codes ...string) string {
	t.Helper()
	const box = `document.querySelector("#check textarea")`
	phone.Until(box + " && !document.body.ariaBusy")
	report := browser.Eval[string](phone, box+".value")
	for _, code := range codes {
		if !strings.Contains(report, fmt.Sprintf("[%s]", code)) {
			t.Errorf("no %s in\n%s", code, report)
		}
	}
	return report
}

// stored has every record of every database, with when it was written, and all of localStorage.
// It leaves out the decoded sounds, which any playing adds to, and the open menus.
const stored = `(async () => {
	const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
	const all = {...localStorage};
	for (const {name} of await indexedDB.databases()) {
		const database = await done(indexedDB.open(name));
		const files = database.transaction("files").objectStore("files");
		const [paths, records] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
		const asText = ({modified, data}) => modified + " " + new TextDecoder().decode(data);
		paths.forEach((path, i) => { all[path] = asText(records[i]) });
		database.close();
	}
	return Object.fromEntries(Object.entries(all).filter(([path]) => !/^(decoded.|menus)/.test(path)));
})()`

func TestAPhoneThatOffersVibrationIsAskedWhetherItWasFelt(t *testing.T) {
	t.Parallel()
	_, _, phone := sitetest.Install(t)
	phone.Until(
		`Object.defineProperty(navigator, "maxTouchPoints", {value: 5}), navigator.vibrate = (time) => (window.felt = time)`,
	)
	phone.Tap("More", "Check this phone", "Skip", "Skip", "Skip", "Skip", "Vibrate")
	phone.Until("window.felt > 0")
	phone.Tap("No")
	phone.Sees("Silent mode")
}
