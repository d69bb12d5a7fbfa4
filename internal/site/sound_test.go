//go:build unix && slow

package site_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit/browser"
)

// failToOpen has the next so many sound files fail as they do in a busy WebKit.
const failToOpen = `
window.failures = %d;
const source = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "src");
Object.defineProperty(HTMLMediaElement.prototype, "src", {
	get: source.get,
	set(url) { source.set.call(this, failures-- > 0 ? URL.createObjectURL(new Blob(["noise"])) : url); },
});`

func TestASoundFileThatFailsToOpenIsTriedAgainAndThenWaitsForATap(t *testing.T) {
	t.Parallel()
	_, _, phone := sitetest.Install(t)
	phone.OnLoad(fmt.Sprintf(failToOpen, 3))
	phone.Do(chromedp.Reload())
	phone.Tap("4 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0")

	browser.Eval[int](phone, "failures = 1000")
	sitetest.GoToDawn(phone)
	phone.Tap("Play night 2")
	phone.Sees("Tap to hear the narrator")
	browser.Eval[int](phone, "failures = 0")
	phone.Tap("Tap to hear the narrator")
	phone.Until(browser.Voice + ".currentTime > 0")
}

// holdMixing keeps the page's requests for sound from the worker. mix() passes on those that
// are waiting, and mixAll() every later one too.
const holdMixing = `
const send = Worker.prototype.postMessage;
let held = [];
Worker.prototype.postMessage = function (message) {
	if (message.name === "report") window.reported = message.arg;
	if (held && message.name === "mix") held.push(() => send.call(this, message));
	else send.call(this, message);
};
window.mix = () => held.splice(0).map((pass) => pass()).length;
window.mixAll = () => { mix(); held = undefined; return true; };`

// stayInTheAnnouncement stops the sound's clock a little way into the next file, and has the page go on
// telling the host so. However long a test then takes, both know that the narrator is in mid-sentence.
const stayInTheAnnouncement = `(() => {
	const voice = ` + browser.Voice + `;
	const earlier = voice.src;
	window.staying = setInterval(() => {
		if (voice.src === earlier || voice.currentTime < 0.6) return;
		if (voice.playbackRate > 0) {
			voice.playbackRate = 0;
			voice.currentTime = 1;
			window.reported = undefined;
		}
		voice.dispatchEvent(new Event("timeupdate"));
	}, 50);
	return true;
})()`

func TestTheScreenSaysThatSoundIsComingAndATimerLosesNoWord(t *testing.T) {
	t.Parallel()
	_, _, phone := sitetest.Install(t)
	phone.OnLoad(holdMixing + noteFiles)
	phone.Do(chromedp.Reload())
	sitetest.Begin(phone)
	phone.Tap("Play night 1")
	phone.Sees("The narrator is about to speak")
	phone.Look("alone-coming")
	phone.Until(`mix()`)
	phone.Until(browser.Voice + `.currentTime > 0 && !document.body.innerText.includes("about to speak")`)
	sitetest.GoToDawn(phone)

	phone.Tap("Bob")
	phone.Sees("The narrator is about to speak")
	if caption := browser.Eval[string](phone, `document.getElementById("caption").innerText`); caption != "" {
		t.Errorf("%q is shown before it is said", caption)
	}
	phone.Until(stayInTheAnnouncement)
	phone.Until(`mix()`)
	phone.Until(browser.Voice + ".playbackRate === 0 && window.reported?.position >= 1")
	phone.Tap("Timer 3min")
	if browser.Eval[bool](phone, browser.Voice+".paused") {
		t.Error("the announcement has stopped for the timer to be mixed")
	}
	phone.Until(`clearInterval(staying), mixAll()`)
	phone.Until(browser.Voice + ".duration > 180")

	// However it is joined, the warnings lie so far before the call of time.
	timer := playingFile(phone)
	var starts []int
	last := 0
	for at, sample := range timer {
		if sample > 0.002 {
			if at-last > 2*audio.Rate {
				starts = append(starts, at)
			}
			last = at
		}
	}
	var before []float64
	for _, start := range starts {
		before = append(before, math.Round(float64(starts[len(starts)-1]-start)/audio.Rate))
	}
	if got := fmt.Sprint(before); got != "[60 10 0]" {
		t.Errorf("sounds begin %s seconds before the last", got)
	}
}

func TestAPhoneIsLouderForANoisyRoom(t *testing.T) {
	t.Parallel()
	_, _, phone := sitetest.Install(t)
	phone.OnLoad(noteFiles)
	phone.Do(chromedp.Reload())
	fromASmallSpeaker := func() float64 {
		phone.Tap("Play night 1")
		phone.Until(fmt.Sprintf("!%[1]s.paused && %[1]s.currentTime > 0.2 && %[1]s.duration > 60", browser.Voice))
		return playingFile(phone).Filtered(audio.HighPass(400), audio.HighPass(400)).RMS()
	}
	phone.Tap("6 players")
	usual := fromASmallSpeaker()
	sitetest.GoToDawn(phone)
	phone.Tap("More", "Back to the lobby", "Narrator and", "noisy", "Back", "6 players")
	if gain := 20 * math.Log10(fromASmallSpeaker()/usual); gain < 8 {
		t.Errorf("it is %.1f dB louder", gain)
	}
}
