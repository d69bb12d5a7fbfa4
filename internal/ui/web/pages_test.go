package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/pack/check"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/house"
	"deceivers/internal/ui/web"
)

const voice = `document.getElementById("voice")`

var needsATap = chromedp.Flag("autoplay-policy", "document-user-activation-required")

func TestAnEveningByTapping(t *testing.T) {
	h := serve(t, show.Browser, host.Options{Welcoming: true})
	tv := visit(t, browse(t), h.url+"#key="+h.links.Table, 1920, 1080)
	phone := visit(t, browse(t, needsATap), h.url+"#key="+h.links.Moderator, 360, 740)
	look := func(name, text string) {
		t.Helper()
		phone.sees(text)
		phone.look("phone-" + name)
		tv.look("tv-" + name)
	}
	phone.tap("Play the sound check")
	phone.until(voice + ".currentTime > 0.5")
	phone.tap("Yes")
	look("sheet", "character sheet")
	phone.tap("Yes, or")
	look("lobby", "Good evening")
	phone.tap("Narrator, pace", "Pace: normal", "fast")
	look("settings", "Pace: fast")
	phone.tap("Back", "New game")
	phone.sees("Who is playing?")
	phone.do(chromedp.SendKeys("input", "Ann, Bob, Cat, Dan, Evangeline, Fay, Gus, Hal, 美咲\r"))
	look("names", "Player 10")
	phone.do(chromedp.SendKeys("input", "Zoë\r"))
	phone.tap("Begin with 10")
	look("ready", "Ready for night 1?")
	phone.tap("New to the game?", "Next", "Next")
	look("guide", "Find these cards")
	phone.tap("Skip the rest", "Play night 1")
	tv.sees("Look at your card in secret")
	look("night", "Look at your card in secret")
	phone.tap("Go to dawn") // stands in for the night's end

	look("dawn", "Who has the skull?")
	phone.tap("Bob", "Timer 3min")
	tv.sees("2:5")
	look("day", "Who is banished?")
	phone.tap("Cat")
	look("card", "What is Cat's card?")
	phone.tap("Private Investigator")
	look("pick", "take along?")
	phone.tap("Dan", "Hotel Guest")
	look("victim", "What is Bob's card?")
	phone.tap("Detective", "Play night 2", "Go to dawn", "Gus", "Fay", "Gang Leader")
	tv.sees("The Gang Leader wins")
	phone.tap("Undo", "Killer")
	tv.sees("The guests win")
	look("ending", "Day 2: Fay (Killer) was banished.")
	phone.tap("Roles")
	phone.look("phone-roles")
	phone.tap("Close", "Rematch")
	phone.sees("Ready for night 1?")
}

func TestASecretDealAnHTMLNameAReloadAndARestart(t *testing.T) {
	const markup = `<img src=x onerror="document.title='owned'">`
	h := serve(t, show.Mute, host.Options{Names: []string{markup, "Bob", "Cat", "Dan"}})
	phone := visit(t, browse(t), h.url+"#key="+h.links.Moderator, 360, 740)
	phone.tap("I am not playing", "Killer", "Thief", "Hotel Guest", "Detective", "Play night 1", "Two cards", "Bob", "Cat", "Dan", "Timer 3min", "Pause timer")
	phone.sees("Run timer")
	left := eval[string](phone, `document.getElementById("timer").innerText`)
	if seats := eval[string](phone, `document.getElementById("seats").innerHTML`); strings.Contains(seats, "Killer") {
		t.Errorf("a secret is on the page unasked: %s", seats)
	}
	phone.tap("Secrets")
	phone.look("phone-secrets")
	phone.until(`document.getElementById("seats").innerText.includes("Killer")`)

	phone.do(chromedp.Reload())
	phone.sees("Who is banished?", left)
	h.stop()
	phone.sees("Reconnecting")
	h.start()
	phone.until(`document.getElementById("link").hidden`)
	phone.sees(left)

	phone.tap("Count fingers", "Cat", "Cat", "Upward")
	phone.until(`document.querySelector(".current")?.innerText === "Thief"`)
	phone.tap("Thief", "Detective")
	phone.sees("The Killer wins", "Winners: "+markup, "Bob (Thief) and Cat (Hotel Guest) swapped cards")
	phone.look("phone-recap")
	if eval[bool](phone, `document.title === "owned" || !!document.querySelector("main img")`) {
		t.Error("a name became markup")
	}
}

func TestADoubleTapEntersOnce(t *testing.T) {
	h := serve(t, show.Mute, host.Options{Names: four})
	h.do("night")
	phone := visit(t, browse(t), h.url+"#key="+h.links.Moderator, 360, 740)
	phone.sees("Who has the skull?")
	time.Sleep(500 * time.Millisecond)
	// The second tap comes just as the next question appears under the finger.
	eval[bool](phone, `(() => {
		const tap = (n) => document.querySelectorAll("button.seat")[n].click();
		new MutationObserver(() => setTimeout(tap, 30, 1)).observe(document.getElementById("question"), {childList: true});
		tap(1); tap(1);
		return true;
	})()`)
	phone.sees("Who is banished?")
	time.Sleep(500 * time.Millisecond)
	if view := h.host.Snapshot().Game.View(); view.Seq != 2 {
		t.Errorf("got %+v", view)
	}
}

func TestTheNightPlaysInAHiddenTabAndAfterABlockedAutoplay(t *testing.T) {
	script := testkit.WriteFiles(t, t.TempDir(), map[string]string{"s": "scenes: {night: [{say: dusk.sleep}, {pause: 4}, {say: killer.call}, {pause: 3}]}"})
	h := serve(t, show.Browser, host.Options{Flags: settings.Settings{settings.Script: filepath.Join(script, "s")}})
	phone := visit(t, browse(t, needsATap), h.url+"#key="+h.links.Moderator, 360, 740)
	phone.sees("Good evening")
	h.do("nights 6;night")
	phone.sees("Tap to hear the narrator", "Paused")
	phone.look("phone-blocked")
	phone.tap("Tap to hear")
	phone.until(voice + ".currentTime > 1")

	phone.setWindow(browser.WindowStateMinimized)
	phone.until("document.hidden")
	phone.sees("take your turn")
	heard, show := eval[float64](phone, voice+".currentTime"), h.host.Snapshot().Show
	if show == nil || show.Cue().ID == "dusk.sleep" || heard < show.Timeline.Cues[2].Start.Seconds() {
		t.Fatalf("the page is at %.1f s, and the server at %+v", heard, show)
	}
	phone.sees("Ready for night 2?")
	phone.setWindow(browser.WindowStateNormal)
	phone.tap("Thief was shown")
	phone.look("phone-nights")
	if href := eval[string](phone, `document.querySelector("a[download]").getAttribute("href")`); !strings.HasPrefix(h.call("", href, ""), "200 RIFF") {
		t.Errorf("%s is no download", href)
	}
}

func TestTheTablesTrafficIsTheSameUnderTwoDeals(t *testing.T) {
	chromium := browse(t)
	traffic := func(deal, swap string) []string {
		h := serve(t, show.Mute, host.Options{Names: four})
		tv := visit(t, chromium, h.url+"#key="+h.links.Table, 1280, 720)
		tv.sees("Night 1")
		next := h.frames(h.links.Table)
		seen := []string{next()}
		for _, step := range [][2]string{
			{deal + ";night", "skull?"}, {swap + ";undo;redo;murder Dan", "banished?"}, {"banish Ann", "card?"}, {"reveal Ann killer", "guests win"},
		} {
			h.do(step[0])
			tv.sees(step[1])
			seen = append(seen, next(), h.call(h.links.Table, "api/state", ""), eval[string](tv, "document.body.innerHTML"))
		}
		requests := eval[[]string](tv, `[...new Set(performance.getEntriesByType("resource").map((r) => r.name.replace(location.origin, "")))].sort()`)
		return append(seen, slices.DeleteFunc(requests, func(r string) bool { return strings.HasPrefix(r, "/pages/") })...)
	}
	a, b := traffic("deal 1=killer 2=thief 3=guest 4=guest", "swap none"), traffic("deal 1=thief 2=gang 3=killer 4=det", "swap 2 3")
	if !slices.Equal(a, b) {
		t.Errorf("got\n%q\nand\n%q", a, b)
	}
}

func TestTheBoothRecordsAndCarriesOn(t *testing.T) {
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": "name: Mine\nlines: {killer.call: <b>Up</b> you get.}"})
	listener, urls, err := web.Listen(t.Context(), "127.0.0.1:0", false)
	testkit.Check(t, err)
	go web.Serve(t.Context(), listener, testkit.Must(web.NewBooth(house.Packs.Folder(dir), "key"))) //nolint:errcheck // the page would notice
	booth := visit(t, browse(t, chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-fake-ui-for-media-stream", true)), urls[0]+"#key=key", 900, 640)

	booth.sees("<b>Up</b> you get.", "0 of")
	for _, start := range []string{"Record", "Retake"} {
		booth.tap(start)
		booth.until(`document.getElementById("level").value > -30`)
		time.Sleep(1500 * time.Millisecond)
		booth.tap("Stop")
		booth.until(`document.getElementById("playback").currentTime > 0.2`)
	}
	booth.look("booth")
	booth.tap("Keep")
	booth.sees("1 of")
	booth.do(chromedp.Reload())
	booth.sees("1 of", "If you are out")

	testkit.Must(os.Stat(filepath.Join(dir, "clips", "killer.call.wav")))
	if problems := fmt.Sprintf("%+v", check.All(testkit.Must(house.Packs.Read(dir)))); strings.Contains(problems, "killer.call") {
		t.Error(problems)
	}
}
