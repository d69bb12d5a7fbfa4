//go:build unix && slow

package mishaps

import (
	"fmt"
	"maps"
	"path"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit/browser"
)

// watchWorkers lists the page's workers, and everything that its notice about the link has said.
// A call whose name is in window.fatal is changed by the function there.
const watchWorkers = `window.workers = [];
window.fatal = {};
window.Worker = class extends Worker {
	constructor(...args) {
		super(...args);
		workers.push(this);
	}
	postMessage(message) {
		super.postMessage(fatal[message?.name]?.(message, this) ?? message);
	}
};
window.notices = new Set();
new MutationObserver(() => notices.add(document.getElementById("link")?.textContent))
	.observe(document, {childList: true, subtree: true, characterData: true});`

const (
	kill = `workers.at(-1).terminate(), true`
	// Go panics when it reads the size of what is not there.
	panicking = `(call) => ({...call, name: "restore", arg: {}})`

	isBack = "is back where it was last saved"
)

func open(t *testing.T, scripts ...string) (*sitetest.WebHost, browser.Tab) {
	t.Helper()
	chromium := browser.Start(t)
	h := sitetest.Publish(t, sitetest.Built(t))
	phone := browser.Visit(t, chromium, "about:blank", 360, 740)
	for _, script := range append(scripts, watchWorkers) {
		phone.OnLoad(script)
	}
	phone.Do(chromedp.Navigate(h.Address))
	phone.Until(sitetest.Offline)
	return h, phone
}

func waitForWorker(phone browser.Tab, number int) {
	phone.Until(fmt.Sprint("workers.length === ", number))
	phone.Sees(isBack)
}

func TestAWorkerThatDiesInAnyWayIsStartedAgainAtTheSavedGame(t *testing.T) {
	t.Parallel()
	h, phone := open(t)
	h.Stop()
	phone.Tap("Play with names")
	phone.Type("Ann, Bob, Cat, Dan\r")
	phone.Sees("Begin with 4")
	phone.Until(kill)
	waitForWorker(phone, 2)
	phone.Tap("Begin with 4", "Play night 1") // the half-entered roster is back too
	sitetest.GoToDawn(phone)

	phone.Until("fatal.tap = " + panicking)
	phone.Tap("Bob")
	waitForWorker(phone, 3)
	phone.Look("alone-restarted")

	phone.Until("fatal.tap = (call, worker) => worker.terminate()")
	phone.Tap("Bob")
	waitForWorker(phone, 4)

	phone.Until("delete fatal.tap")
	phone.Tap("Bob")
	phone.Sees("The discussion")
	phone.Until(`workers.at(-1).postMessage(null) ?? true`) // its handler throws
	waitForWorker(phone, 5)
	phone.Tap("We have voted", "Cat", "Killer")
	sitetest.PassOverTheWinners(phone)
	phone.Sees("The guests win", "Bob was murdered")
	if browser.Eval[bool](phone, `[...notices].some((said) => said?.includes("or newer"))`) {
		t.Error("the browser was called too old")
	}
}

func TestAWorkerThatFallsSilentIsNoticedWithoutLocks(t *testing.T) {
	t.Parallel()
	_, phone := open(t, "delete Navigator.prototype.locks")
	phone.Tap("6 players")
	phone.Sees("Ready for night 1?")
	phone.Until(kill)
	phone.Tap("Play night 1")
	waitForWorker(phone, 2)
	phone.Tap("Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
}

func TestANightPlaysOnWhileItsWorkerIsStartedAgain(t *testing.T) {
	t.Parallel()
	_, phone := open(t)
	sitetest.Begin(phone)
	phone.Tap("Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
	// From its first turn on, a night that was started again would be another recording.
	phone.Until(fmt.Sprintf("%[1]s.currentTime = %[1]s.duration * 0.6", browser.Voice))
	phone.Until(`window.reports = 0, fatal.report = () => void reports++`)
	phone.Until("reports > 2")
	phone.Until(`window.breaks = 0, ["pause", "seeking", "emptied"].map((event) =>
		` + browser.Voice + `.addEventListener(event, () => breaks++))`)

	phone.Until(kill)
	waitForWorker(phone, 2)
	phone.Sees("Go to dawn")
	phone.Look("alone-restarted-night")
	if breaks := browser.Eval[int](phone, "breaks"); breaks > 0 {
		t.Errorf("the sound was disturbed %d times", breaks)
	}

	phone.Tap("Pause")
	phone.Sees("Continue")
	phone.Until(kill)
	waitForWorker(phone, 3)
	phone.Tap("Continue")
	phone.Until(fmt.Sprintf("!%[1]s.paused && (%[1]s.currentTime = %[1]s.duration - 1)", browser.Voice))
	phone.Sees("Who has the skull?")
}

func TestRestartsComeToAnEnd(t *testing.T) {
	t.Parallel()
	_, phone := open(t)
	phone.Until("fatal.mix = " + panicking)
	phone.Tap("6 players")
	waitForWorker(phone, 3)
	phone.Tap("Play night 1")
	phone.Sees("This sound keeps stopping the game")
	phone.Until("delete fatal.mix")
	sitetest.GoToDawn(phone)

	phone.Until("window.before = workers.length, fatal.rejoin = " + panicking)
	phone.Until(kill)
	phone.Sees("The game has stopped: it has crashed")
	phone.Look("alone-stopped")
	if restarts := browser.Eval[int](phone, "workers.length - before"); restarts != 3 {
		t.Errorf("it was started %d times more", restarts)
	}
	phone.Until("delete fatal.rejoin")
	phone.Tap("Play night 2")
	phone.Sees(isBack)
	phone.Tap("Play night 2")
	phone.Until(browser.Voice + ".duration > 20 && " + browser.Voice + ".currentTime > 0.5")
}

func TestOnlyABrowserThatCannotRunTheGameIsCalledTooOld(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	script := path.Join(sitetest.ManifestOf(site).Version, "worker.js")
	withoutWasm := maps.Clone(site)
	withoutWasm[script] = &fstest.MapFile{Data: append([]byte("delete self.WebAssembly;"), site[script].Data...)}
	delete(site, script)

	h := sitetest.Publish(t, site)
	phone := browser.Visit(t, browser.Start(t), h.Address, 360, 740)
	phone.Sees("The game has stopped: the site cannot be reached")
	h.Replace(withoutWasm)
	phone.Until(`dispatchEvent(new Event("online"))`)
	phone.Sees("Chrome 97 or newer")
}
