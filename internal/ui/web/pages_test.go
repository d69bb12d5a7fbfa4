//go:build slow

package web_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	window "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

const voice = browser.Voice

// openPhone opens the moderator's page in a browser of its own, as another device would.
func (h *site) openPhone() browser.Tab {
	h.t.Helper()
	return browser.Visit(h.t, browser.Start(h.t), h.url+"#key="+h.links.Moderator, 360, 740)
}

func (h *site) openTV(width, height int64) browser.Tab {
	h.t.Helper()
	return browser.Visit(h.t, browser.Start(h.t), h.url+"#key="+h.links.Table, width, height)
}

// unguarded holds once every button takes taps again.
const unguarded = `!document.querySelector("button[aria-disabled]")`

func TestAnEveningByTapping(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	tv := h.openTV(1920, 1080)
	phone := h.openPhone()
	look := func(name, text string) {
		t.Helper()
		phone.Sees(text)
		phone.Look("phone-" + name)
		tv.Look("tv-" + name)
	}
	look("lobby", "Good evening")
	phone.Tap("More", "Sound check")
	phone.Until(voice + ".currentTime > 0.5")
	phone.Tap("Yes", "Narrator and", "fast")
	look("settings", "Discussion timer")
	phone.Tap("Narrator: ", "Hear The Widow")
	phone.Until("!" + voice + ".paused")
	look("narrators", "El Mayordomo")
	phone.Tap("Back", "Back", "More", "Deck", "One more Hotel Guest")
	look("deck", "for 7 players")
	phone.Tap("Back")
	look("deck-changed", "Keep these changes?")
	phone.Tap("Throw them away", "Back", "Play with names")
	phone.Sees("Who is playing?")
	phone.Do(chromedp.SendKeys("#field", "Ann, Bob, Cat, Dan, Evangeline, Fay, Gus, Hal, 美咲\r"))
	look("names", "Player 10")
	phone.Type("Zoë")
	testkit.Eventually(t, "the text to be kept", func() bool {
		return strings.Contains(string(h.host.Snapshot().KeptMenus()), "Zoë")
	})
	phone.Do(chromedp.Reload())
	phone.Tap("Begin with 9") // the name in the field comes too
	phone.Sees("Zoë")
	look("ready", "Ready for night 1?")
	phone.Tap("Teach us the game", "We cannot check now", "Next")
	look("guide", "Find these cards")
	phone.Tap("Stop teaching us", "Play night 1")
	tv.Sees("Look at your card in secret")
	look("night", "Look at your card in secret")
	phone.Tap("Go to dawn", "Yes, wake") // stands in for the night's end

	look("dawn", "Who has the skull?")
	phone.Tap("Bob", "Timer 3min", "More", "Pause the timer")
	tv.Sees("paused")
	tv.Until(`/^\d minutes? \d+ seconds?$/.test(document.querySelector("[role=timer]").textContent)`)
	phone.Tap("Killer")
	phone.Sees("If banished: The guests win.")
	phone.Tap("Close", "Ann", "Detective", "Cat", "Detective")
	tv.Sees("“Detective”", "claimed by 2", "3 of these lie in the centre")
	look("day", "The discussion")
	phone.Tap("Vote")
	tv.Sees("Who is banished?", "Point at the player")
	phone.Tap("Count fingers", "Cat", "Gus", "Ann", "Dan")
	look("fingers", "Who points at Cat?")
	phone.Tap("Next pile", "Upward", "Hal", "Zoë", "Fay", "Next pile", "Ann", "All the rest")
	look("split", "The vote is split")
	phone.Tap("Cat", "Zoë", "That is the vote")
	look("card", "What is Cat's card?")
	phone.Tap("Private Investigator")
	look("pick", "take along?")
	phone.Tap("Dan", "Hotel Guest")
	look("victim", "What is Bob's card?")
	phone.Tap("Detective", "Play night 2", "Go to dawn", "Yes, wake", "Gus", "We have voted", "Fay", "Gang Leader")
	tv.Sees("The Gang Leader wins")
	phone.Tap("Undo", "Killer")
	tv.Sees("The guests win")
	look("cheer", "The guests win")
	sitetest.PassOverTheWinners(phone)
	look("story", "Day 2: Fay (Killer) was banished.")
	phone.Tap("The score", "Settle game 1")
	look("who-had", "Who had the")
	phone.Tap("Roles")
	phone.Look("phone-roles")
	phone.Tap("Close", "Nobody: it was", "Hal")
	look("score", "Winners: Ann, Bob")
	phone.Tap(
		"Change the players",
		"10. Zoë",
		"Remove",
		"7. Gus",
		"Remove",
		"2. Bob",
		"Move up",
		"3. Cat",
		"Seat someone",
	)
	phone.Type("Ivy\r")
	look("roster", "Take out: Hotel Guest.")

	phone.Tap("Begin with 9", "Play night 1", "Go to dawn", "Yes, wake", "Ann", "More")
	phone.Tap("A player goes home", "Hal", "Thief", "We have voted", "Ivy", "Gang Leader", "The score")
	look("standings", "Rematch without Hal")
	phone.Tap("Rematch without", "Play night 1", "Go to dawn", "Yes, wake", "Nobody", "We have voted", "Dan")
	phone.Tap("Killer", "More", "Back to the lobby", "More", "Past games")
	phone.Sees("3 games")
	phone.Tap(time.Now().Format("Mon"))
	look("past", "The Gang Leader wins: Ivy.")
	phone.Tap("Delete it")
	look("deleted", "The bin keeps the evening")
}

func TestASheetIsFilledInAndPassedOn(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	phone := h.openPhone()
	phone.Tap(
		"Narrator and",
		"Character sheet",
		"Gang Leader: Sleeps",
		"Looks at one card in",
		"first night",
		"Hear the turn",
	)
	phone.Sees("Gang Leader, open your eyes. Look at one of")
	phone.Look("phone-turn")
	phone.Tap("Back", "Earlier: Gang Leader", "Defense Lawyer", "the guests", "Back")
	phone.Look("phone-sheet")
	phone.Tap("Read the night")
	phone.Sees("Gang Leader, leave everything")
	phone.Look("phone-sheet-text")
	phone.Tap("Back", "Pass this")
	phone.Look("phone-sheet-share")
	text := browser.Eval[string](phone, `document.querySelector("textarea").value`)
	if text != "killer=skull,lawyer=see-killer,detective=player-or-centre,gang-leader=centre-card:first,thief=swap,lawyer-side=guests" {
		t.Errorf("got %s", text)
	}
	phone.Tap("Back", "Back to our reading", "Yes")
	phone.Sees("Gang Leader: Sleeps")

	phone.Do(chromedp.Navigate(h.url + "?sheet=" + text + "#key=" + h.links.Moderator))
	phone.Sees("Use this sheet?", "(Now: Sleeps.)", "Wins with the guests")
	phone.Look("phone-sheet-offer")
	if h.host.Snapshot().Stage.HasSheet() {
		t.Error("the link did not ask first")
	}
	phone.Tap("Yes")
	phone.Sees("Gang Leader: Looks at one card")
}

func TestTwentySeatsAndLongNames(t *testing.T) {
	t.Parallel()
	names := []string{"Christopher Adams", "Christopher Allen"}
	for seat := 3; seat <= 20; seat++ {
		names = append(names, fmt.Sprint("Guest ", seat))
	}
	deck := fixture.Typed{settings.Deck: "killer,pi,guest=21"}.Choices()
	h := serve(t, settings.Mute, host.Options{Names: names, Flags: deck})
	h.do("night;murder 3;banish 1;reveal 1 pi;take 2")
	for name, page := range map[string]browser.Tab{"tv": h.openTV(1280, 720), "phone": h.openPhone()} {
		page.Sees("Christopher Adams", "banished", "Private Investigator")
		page.Look(name + "-twenty")
	}
}

func TestButtonsStayUnderTheFinger(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Mute, host.Options{Names: append(four, "Eve")})
	h.do("night;murder Bob;banish Cat;reveal Cat guest")
	phone := h.openPhone()
	again := func(times int, label string) {
		at := phone.Find(label)
		for range times {
			phone.TapAt(at)
			phone.Until(unguarded)
		}
	}
	again(3, "Undo")
	phone.Sees("Undone: Bob was murdered.", "Who has the skull?")
	again(2, "Redo")
	phone.Sees("What is Cat's card?")
}

func TestASeatThatANoticePushesAsideTakesNoTapAtFirst(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Mute, host.Options{Names: four})
	h.do("night")
	phone := h.openPhone()
	phone.Find("Ann")
	// A finger that was on its way lands just after the notice has come.
	phone.Until(`window.seat = document.querySelector("button.seat"), window.before = seat.getBoundingClientRect().y,
		new MutationObserver((_, observer) => {
			observer.disconnect();
			queueMicrotask(() => {
				seat.click();
				window.outcome = {Pushed: seat.getBoundingClientRect().y - before, Sent: !!document.body.ariaBusy};
			});
		}).observe(document.getElementById("link"), {attributeFilter: ["hidden"]}),
		true`)
	h.stop()
	phone.Until("window.outcome")
	type outcome struct {
		Pushed float64
		Sent   bool
	}
	if got := browser.Eval[outcome](phone, "outcome"); got.Pushed < 10 || got.Sent {
		t.Errorf("got %+v", got)
	}
	h.start()
	phone.Until(`document.getElementById("link").hidden`)
	phone.Tap("Ann")
	phone.Sees("The discussion")
}

func TestASecretDealAnHTMLNameAReloadAndARestart(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x onerror="document.title='owned'">`
	h := serve(t, settings.Mute, host.Options{Names: []string{markup, "Bob", "Cat", "Dan"}})
	phone := h.openPhone()
	phone.Tap("I am not playing", "Killer", "Thief", "Hotel Guest", "Detective")
	phone.Tap("Play night 1", "Two cards", "Bob", "Cat", "Dan")
	phone.Tap("Timer 3min", "More", "Pause the timer")
	phone.Sees("Run timer")
	left := browser.Eval[string](phone, `document.getElementById("timer").innerText`)
	seats := browser.Eval[string](phone, `document.getElementById("seats").innerHTML`)
	if strings.Contains(seats, "Killer") {
		t.Errorf("a secret is on the page unasked: %s", seats)
	}
	phone.Tap("Secrets")
	phone.Look("phone-secrets")
	phone.Until(`document.getElementById("seats").innerText.includes("Killer")`)

	phone.Do(chromedp.Reload())
	phone.Sees("The discussion", left)
	h.stop()
	phone.Sees("Reconnecting")
	h.start()
	phone.Until(`document.getElementById("link").hidden`)
	phone.Sees(left)

	phone.Tap("We have voted", "Count fingers", "Cat", "All the rest", "That is the vote")
	phone.Until(`document.querySelector(".current")?.innerText === "Thief"`)
	phone.Tap("Thief", "Detective", "The story")
	phone.Sees("The Killer wins", "Winners: "+markup, "Bob (Thief) and Cat (Hotel Guest) swapped cards")
	phone.Look("phone-recap")
	if browser.Eval[bool](phone, `document.title === "owned" || !!document.querySelector("img[onerror]")`) {
		t.Error("a name became markup")
	}
}

func TestADoubleTapEntersOnce(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Mute, host.Options{Names: four})
	h.do("night")
	phone := h.openPhone()
	phone.Find("Bob")
	// The third tap comes just as the next question appears under the finger.
	browser.Eval[bool](phone, `new Promise((tapped) => {
		const tap = () => document.querySelectorAll("button.seat")[1].click();
		const tapSoon = () => setTimeout(() => tapped(tap() ?? true), 30);
		new MutationObserver(tapSoon).observe(document.getElementById("question"), {characterData: true, subtree: true});
		tap();
		tap();
	})`)
	phone.Until("!document.body.ariaBusy")
	phone.Sees("The discussion")
	if view := h.host.Snapshot().Game.View(); view.Seq != 2 {
		t.Errorf("got %+v", view)
	}
}

func TestTheNightPlaysInAHiddenTabAndAfterABlockedAutoplay(t *testing.T) {
	t.Parallel()
	const night = "scenes: {night: [{say: dusk.sleep}, {pause: 4}, {say: killer.call}, {pause: 3}]}"
	script := testkit.WriteFiles(t, t.TempDir(), map[string]string{"s": night})
	flags := fixture.Typed{settings.Script: filepath.Join(script, "s")}.Choices()
	h := serve(t, settings.Browser, host.Options{Flags: flags})
	phone := h.openPhone()
	phone.Sees("Good evening")
	h.do("nights 6;night")
	phone.Sees("Tap to hear the narrator", "Paused")
	phone.Look("phone-blocked")
	phone.Tap("Tap to hear")
	phone.Until(voice + ".currentTime > 1")

	phone.SetWindow(window.WindowStateMinimized)
	phone.Until("document.hidden")
	phone.Sees("take your turn")
	heard := browser.Eval[float64](phone, voice+".currentTime")
	now := h.host.Snapshot().Show
	if now == nil || now.Cue().ID == "dusk.sleep" || heard < now.Timeline.Cues[2].Start.Seconds() {
		t.Fatalf("the page is at %.1f s, and the server at %+v", heard, now)
	}
	phone.Sees("The discussion")
	phone.SetWindow(window.WindowStateNormal)
	phone.Tap("More", "Tick off", "Thief")
	phone.Look("phone-nights")
}

func TestTheTablesTrafficIsTheSameUnderTwoDeals(t *testing.T) {
	t.Parallel()
	chromium := browser.Start(t)
	chance := regexp.MustCompile(`"talked":\d+|>\d</span>|127.0.0.1:\d+`) // the clock and the port
	traffic := func(deal, swap string) []string {
		h := serve(t, settings.Mute, host.Options{Names: four})
		tv := browser.Visit(t, chromium, h.url+"#key="+h.links.Table, 1280, 720)
		tv.Sees("Night 1")
		next := h.frames(h.links.Table)
		seen := []string{next()}
		steps := []struct{ commands, question string }{
			{commands: deal + ";night", question: "skull?"},
			{commands: swap + ";undo;redo;murder Dan", question: "discussion"},
			{commands: "banish Ann", question: "card?"},
			{commands: "reveal Ann guest", question: "Dan's card?"},
		}
		for _, step := range steps {
			h.do(step.commands)
			tv.Sees(step.question)
			// lit-html marks its places with a number that is random for each page.
			markup := browser.Eval[string](tv, `document.body.innerHTML.replaceAll(/lit\$\d+\$/g, "")`)
			frame := chance.ReplaceAllString(next(), "")
			seen = append(seen, frame, h.call(h.links.Table, "api/state", ""), chance.ReplaceAllString(markup, ""))
		}
		requests := browser.Eval[[]string](tv, `(() => {
			const paths = performance.getEntriesByType("resource").map((r) => r.name.replace(location.origin, ""));
			return [...new Set(paths)].filter((path) => !path.startsWith("/pages/")).sort();
		})()`)
		return append(seen, requests...)
	}
	a := traffic("deal 1=killer 2=thief 3=guest 4=guest", "swap none")
	b := traffic("deal 1=thief 2=gang 3=killer 4=det", "swap 2 3")
	if !slices.Equal(a, b) {
		t.Errorf("got\n%q\nand\n%q", a, b)
	}
}

func TestFocusAndTypingOutliveOtherChanges(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Mute, host.Options{})
	phone := h.openPhone()
	phone.Tap("Play with names")
	phone.Type("Ann, Bob, Cat, Dan\r")
	phone.Sees("4. Dan")
	phone.Type("Ev")
	h.do("set language es")
	phone.Sees("Volver")
	phone.Until(`document.activeElement.value === "Ev"`)
	h.do("set language en")
	for _, move := range [][2]string{{"4. Dan", "Move up"}, {"1. Ann", "Move down"}} {
		phone.Tap(move[0], move[1])
		phone.Until(fmt.Sprintf("document.activeElement.textContent === %q", move[1]))
	}
	phone.Sees("2. Ann", "3. Dan")
}

func TestANoticeThatBeginsWithALongWordKeepsItsSize(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Mute, host.Options{})
	h.do("nights 6")
	phone := h.openPhone()
	phone.Sees("Play night 1")
	const shrunkTo = `(() => {
		const notice = Object.assign(document.createElement("p"), {className: "notice", textContent: "Pirates has gone"});
		document.querySelector("main").append(notice);
		dispatchEvent(new Event("resize"));
		return new Promise((done) => setTimeout(() => done(notice.style.fontSize), 300));
	})()`
	if size := browser.Eval[string](phone, shrunkTo); size != "" {
		t.Errorf("it is shrunk to %s", size)
	}
}
