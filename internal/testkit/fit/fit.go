// Package fit holds every screen to every size. Each language takes minutes, so it has a package under ui/web/fit.
package fit

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/web"
	"deceivers/narrator"
)

type size struct{ width, height int64 }

var (
	phoneSizes = []size{{320, 568}, {740, 360}, {390, 844}}
	tvSizes    = []size{{960, 540}, {1366, 768}, {3840, 2160}}

	everyone = []string{
		"Ann",
		"Evangeline",
		"Bob",
		"María José",
		"Christopher",
		"Fay",
		"Guadalupe",
		"Hal",
		"美咲",
		"Zoë",
		"Maximilian",
		"Lu",
	}
)

// A table is a host with the moderator's phone and a TV.
type table struct {
	*testing.T
	host      *host.Host
	phone, tv browser.Tab
	label     string
	thorough  bool // axe-core is run too, and the text is doubled
}

func newTable(t *testing.T, browsers [2]context.Context, pack string, players int) table {
	env := fixture.New(t, settings.Browser)
	env.Outlets = append(env.Outlets, settings.Mute)
	h := fixture.Host(t, env, host.Options{Outlet: settings.Mute})
	fixture.Do(h, "set house-deck yes;set pack "+pack)
	links := web.LoadLinks(t.TempDir(), "", false)
	listener, urls, err := web.Listen(t.Context(), "127.0.0.1:0", false)
	testkit.Check(t, err)
	done := make(chan error)
	go func() { done <- web.Serve(t.Context(), listener, web.New(h, links, urls[0])) }()
	t.Cleanup(func() { testkit.Check(t, <-done) })
	return table{
		T:     t,
		host:  h,
		phone: browser.VisitAsChromium(t, browsers[0], urls[0]+"#key="+links.Moderator, 390, 844),
		tv:    browser.VisitAsChromium(t, browsers[1], urls[0]+"#key="+links.Table, 960, 540),
		label: fmt.Sprint(pack, "-", players),
	}
}

// EveryScreen plays an evening with a narrator at each size of table, and is thorough with so many players.
func EveryScreen(t *testing.T, pack string, thoroughWith int) {
	untapped := chromedp.Flag("autoplay-policy", "no-user-gesture-required")
	browsers := [2]context.Context{browser.Start(t, untapped), browser.Start(t)} // only a tab in front is drawn
	for players := 4; players <= len(everyone); players++ {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			tb := newTable(t, browsers, pack, players)
			tb.thorough = players == thoroughWith
			tb.play(named(players), "new "+`"`+strings.Join(everyone[:players], `" "`)+`"`)
			if tb.thorough {
				tb.play(menus, "title Evangeline's fortieth birthday")
			}
			if tb.thorough || players == 4 {
				tb.play(nameless(players), "lobby;sound mute;nights 4;night;lobby")
			}
		})
	}
}

func (tb table) play(moments []moment, first string) {
	fixture.Do(tb.host, first)
	for _, m := range moments {
		tb.reach(m)
		name := tb.label + "-" + m.name
		tb.checkPhone(name, m)
		if m.taps == nil {
			tb.checkTV(name)
		}
	}
}

func (tb table) reach(m moment) {
	if m.commands != "" {
		fixture.Do(tb.host, m.commands)
	}
	tb.awaitFrames()
	for _, id := range m.taps {
		tb.tap(id)
	}
	tb.phone.Until(fmt.Sprintf(`document.querySelector(".page").dataset.screen === %q`, m.screen))
	if m.screen == "night" {
		tb.goToTurn()
	}
}

// awaitFrames has each page connect afresh, and waits until it has drawn the evening as it is now.
func (tb table) awaitFrames() {
	const redraw = `new Promise((done) => {
		const {parse} = JSON;
		const {fetch} = window;
		window.fetch = (...request) => {
			if (String(request[0]).includes("api/events")) {
				window.fetch = fetch;
				JSON.parse = (text) => {
					JSON.parse = parse;
					setTimeout(() => document.fonts.ready.then(() => done(true)));
					return parse(text);
				};
			}
			return fetch(...request);
		};
		dispatchEvent(new Event("online"));
	})`
	for _, page := range []browser.Tab{tb.phone, tb.tv} {
		page.Until(`document.getElementById("question")`)
		browser.Eval[bool](page, redraw)
	}
}

// tap chooses by an id, which is the same in every language. The empty one goes back.
func (tb table) tap(id string) {
	button := fmt.Sprintf(
		`document.querySelector("button:is([data-name='%s'], [data-name$=' %[1]s']):not([aria-disabled])")`,
		id,
	)
	if id == "" {
		button = `document.querySelector("#controls button:not([data-name])")`
	}
	tb.phone.Until("!document.body.ariaBusy && " + button)
	tb.phone.Until(button + ".click(), true")
	tb.phone.Until("!document.body.ariaBusy")
}

// goToTurn holds the night in its last turn.
func (tb table) goToTurn() {
	var act narrator.Cue
	for _, cue := range tb.host.Snapshot().Show.Timeline.Cues {
		if cue.Kind == narrator.Act {
			act = cue
		}
	}
	tb.phone.Until(browser.Voice + ".currentTime > 0")
	browser.Eval[float64](tb.phone, browser.Voice+".currentTime = %v", act.Start.Seconds()+2)
	tb.phone.Until(browser.Voice + ".pause(), true")
	for _, page := range []browser.Tab{tb.phone, tb.tv} {
		page.Until(`document.querySelector("#turn img") && document.getElementById("time-to-act").value > 0`)
	}
}

// outOfView lists the seats and the main actions that cannot be seen whole without scrolling.
const outOfView = `(() => {
	scrollTo(0, 0);
	const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
	const main = all("main .primary, #pause, [data-screen=discussion] .nightfall");
	const actions = main.length > 0 ? main : all("#answers > button:not(.quiet), #answers :is(.card, .number)");
	const isSeen = (e) => {
		const {left, top, right, bottom} = e.getBoundingClientRect();
		return [top + 3, bottom - 3].every((y) => e.contains(document.elementFromPoint((left + right) / 2, y)));
	};
	const isLobby = document.querySelector("[data-question=lobby]");
	const wanted = isLobby ? all(".number") : [...all(".seat, #heads p, #clock #timer"), ...actions];
	return wanted.filter((e) => !isSeen(e)).map((e) => e.innerText);
})()`

// outOfReach lists the buttons that no scrolling brings under a finger, or whose words spill out.
const outOfReach = `[...document.querySelectorAll("button")].filter((b) => b.checkVisibility()).filter((b) => {
	const isTouchedAt = (block) => {
		b.scrollIntoView({block});
		const {left, top, right, bottom} = b.getBoundingClientRect();
		return b.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
	};
	const spills = !b.matches(".seat, .card") && b.scrollHeight > b.clientHeight + 4;
	return spills || !["center", "start"].some(isTouchedAt);
}).map((b) => b.innerText)`

// jargon is what only an author or a programmer should meet.
var jargon = regexp.MustCompile(`(?i)yaml|\bdeceivers [a-z]+ -|\s--[a-z]|\b[a-z]{2,}\.[a-z]{2,}\b|gang-leader`)

func (tb table) resize(page browser.Tab, s size) {
	page.Do(chromedp.EmulateViewport(s.width, s.height))
}

func (tb table) expectNone(faults []string, what string) {
	tb.Helper()
	if len(faults) > 0 {
		tb.Errorf("%s: %q", what, faults)
	}
}

func (tb table) checkPhone(name string, m moment) {
	scrolls := slices.Contains([]string{"list", "question"}, m.screen)
	for _, s := range phoneSizes {
		name := fmt.Sprintf("%s-%d", name, s.width)
		tb.resize(tb.phone, s)
		tb.phone.Audit(name)
		if !scrolls {
			tb.expectNone(browser.Eval[[]string](tb.phone, outOfView), name+", out of view")
		}
		if tb.thorough {
			tb.phone.Photograph(name)
		}
	}
	if word := jargon.FindString(browser.Eval[string](tb.phone, "document.body.innerText")); word != "" {
		tb.Errorf("%s speaks of %q", name, word)
	}
	if tb.thorough {
		tb.phone.Look(name + "-390")
		tb.checkDoubled(name + "-doubled")
	}
}

func (tb table) checkDoubled(name string) {
	const titleSize = `parseFloat(getComputedStyle(document.getElementById("title")).fontSize)`
	usual := browser.Eval[float64](tb.phone, titleSize)
	tb.phone.SetTextSize(32)
	defer tb.phone.SetTextSize(16)
	tb.phone.Until(fmt.Sprintf("%s >= %v", titleSize, 1.99*usual))
	tb.resize(tb.phone, size{360, 740})
	tb.phone.Audit(name)
	tb.expectNone(browser.Eval[[]string](tb.phone, outOfReach), name+", out of reach")
	tb.phone.Photograph(name)
}

func (tb table) checkTV(name string) {
	const overflow = `(() => {
		const {scrollWidth, scrollHeight} = document.documentElement;
		document.getAnimations().forEach((a) => a.finish()); // a turning card is clipped
		const isOff = (e) => e.checkVisibility() && e.getBoundingClientRect().bottom > innerHeight + 1;
		const off = [...document.querySelectorAll("main :is(h1, h2, p, li, tr, img)")].filter(isOff).map((e) => e.innerText);
		return scrollWidth > innerWidth || scrollHeight > innerHeight ? [scrollWidth + " by " + scrollHeight, ...off] : off;
	})()`
	for _, s := range tvSizes {
		if s.width > 2000 && !tb.thorough { // it is slow to paint, and laid out as the smallest is
			continue
		}
		name := fmt.Sprintf("%s-tv-%d", name, s.width)
		tb.resize(tb.tv, s)
		tb.tv.Audit(name)
		if off := browser.Eval[[]string](tb.tv, overflow); len(off) > 0 {
			tb.Errorf("%s scrolls: %q", name, off)
			tb.tv.Photograph(name)
		}
	}
	tb.resize(tb.tv, tvSizes[0])
	if tb.thorough {
		tb.tv.Look(name + "-tv")
	}
}
