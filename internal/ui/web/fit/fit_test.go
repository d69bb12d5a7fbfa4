//go:build slow

package fit

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	window "github.com/chromedp/cdproto/browser"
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
	phoneSizes = []size{{320, 568}, {667, 375}, {390, 844}}
	wideSizes  = []size{{740, 360}, {844, 390}}
	tvSizes    = []size{{960, 540}, {1366, 768}, {3840, 2160}}

	everyone = []string{
		"Ann",
		"Evangeline",
		"Bob",
		"María José",
		"Christopher",
		"Oluwadamilare",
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
	trial
}

// A trial is an evening at one size of table, and the costlier checks that are made on it.
type trial struct {
	pack    string
	players int
	menus   bool // and the screens that are the same at any table
	unnamed bool // a game without names too
	axe     bool
	large   bool // doubled text, and the largest TV
	still   bool
	wide    bool // more phones on their sides
}

const english, spanish = "butler", "mayordomo"

// trials has each way that the seats are laid out, in one language. Spanish has the longer words, so it has the
// fullest table and the large text. What axe-core looks at is the same in both.
var trials = []trial{
	{pack: spanish, players: 12, menus: true, unnamed: true, large: true},
	{pack: english, players: 7, menus: true, unnamed: true, axe: true, still: true},
	{pack: spanish, players: 4, unnamed: true, still: true},
	{pack: english, players: 5},
	{pack: spanish, players: 8},
	{pack: english, players: 9},
	{pack: spanish, players: 10, wide: true},
	{pack: english, players: 11, wide: true},
}

func newTable(t *testing.T, chromium context.Context, c trial) table {
	env := fixture.New(t, settings.Browser)
	env.Outlets = append(env.Outlets, settings.Mute)
	h := fixture.Host(t, env, host.Options{Outlet: settings.Mute})
	fixture.Do(h, "set house-deck yes;set pack "+c.pack)
	links := web.LoadLinks(t.TempDir(), "", false)
	listener, urls, err := web.Listen(t.Context(), "127.0.0.1:0", false)
	testkit.Check(t, err)
	done := make(chan error)
	go func() { done <- web.Serve(t.Context(), listener, web.New(h, links, urls[0])) }()
	t.Cleanup(func() { testkit.Check(t, <-done) })
	phone := browser.VisitAsChromium(t, chromium, "about:blank", 390, 844)
	phone.OnLoad(noteFrames)
	phone.Do(chromedp.Navigate(urls[0] + "#key=" + links.Moderator))
	tv := browser.VisitAsChromium(t, chromium, "about:blank", 960, 540)
	tv.OnLoad(noteFrames)
	tv.Do(chromedp.Navigate(urls[0] + "#key=" + links.Table))
	phone.StopPainting()
	tv.StopPainting()
	return table{
		T:     t,
		host:  h,
		phone: phone,
		tv:    tv,
		label: fmt.Sprint(c.pack, "-", c.players),
		trial: c,
	}
}

func TestEveryScreenFits(t *testing.T) {
	chromium := browser.Start(t, browser.NeedsNoTap)
	for _, c := range trials {
		t.Run(fmt.Sprint(c.pack, "-", c.players), func(t *testing.T) {
			t.Parallel()
			tb := newTable(t, chromium, c)
			tb.play(named(c.players), "new "+`"`+strings.Join(everyone[:c.players], `" "`)+`"`)
			if c.menus {
				tb.play(menus, "title Evangeline's fortieth birthday")
			}
			if c.unnamed {
				tb.play(nameless(c.players), "lobby;sound mute;nights 4;night;lobby")
			}
		})
	}
}

func (tb table) play(moments []moment, first string) {
	fixture.Do(tb.host, first)
	for _, m := range moments {
		tb.reach(m)
		if m.anyTable && !tb.menus {
			continue
		}
		name := tb.label + "-" + m.name
		tb.checkPhone(name, m)
		if m.taps == nil {
			tb.checkTV(name)
		}
		if m.name == "claims" {
			tb.checkRolesOnTV(name)
		}
	}
}

func (tb table) reach(m moment) {
	if m.screen == "night" {
		tb.phone.SetWindow(window.WindowStateNormal) // a hidden page starts no sound
		defer tb.phone.StopPainting()
	}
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
		`document.querySelector("button:is([data-name='%s'], [data-name$=' %[1]s'], [data-name*='%[1]s-']):not([aria-disabled])")`,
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
	page.Until(fmt.Sprintf("innerWidth === %d && innerHeight === %d", s.width, s.height))
	page.Until(`dispatchEvent(new Event("resize"))`) // which a hidden page is not sent
}

func (tb table) expectNone(faults []string, what string) {
	tb.Helper()
	if len(faults) > 0 {
		tb.Errorf("%s: %q", what, faults)
	}
}

func (tb table) checkPhone(name string, m moment) {
	scrolls := slices.Contains([]string{"list", "question"}, m.screen)
	sizes := phoneSizes
	if tb.wide {
		sizes = slices.Concat(wideSizes, sizes)
	}
	for _, s := range sizes {
		name := fmt.Sprintf("%s-%d", name, s.width)
		tb.resize(tb.phone, s)
		tb.phone.Audit(name)
		tb.checkWhole(tb.phone, name)
		if !scrolls {
			tb.expectNone(browser.Eval[[]string](tb.phone, outOfView), name+", out of view")
		}
		if tb.menus {
			tb.phone.Photograph(name)
		}
		if tb.still {
			tb.checkStill(name)
		}
	}
	if word := jargon.FindString(browser.Eval[string](tb.phone, "document.body.innerText")); word != "" {
		tb.Errorf("%s speaks of %q", name, word)
	}
	if tb.axe {
		tb.phone.Look(name + "-390")
	}
	if tb.large {
		tb.checkDoubled(name + "-doubled")
	}
	if tb.axe {
		tb.checkNotches(name)
	}
}

func (tb table) checkDoubled(name string) {
	const titleSize = `parseFloat(getComputedStyle(document.getElementById("title")).fontSize)`
	usual := browser.Eval[float64](tb.phone, titleSize)
	tb.phone.SetTextSize(32)
	defer tb.phone.SetTextSize(16)
	tb.phone.Until(fmt.Sprintf("%s >= %v", titleSize, 1.99*usual))
	for _, s := range []size{{360, 740}, {844, 390}} {
		name := fmt.Sprint(name, "-", s.width)
		tb.resize(tb.phone, s)
		tb.phone.Audit(name)
		tb.checkWhole(tb.phone, name)
		tb.expectNone(browser.Eval[[]string](tb.phone, outOfReach), name+", out of reach")
		tb.phone.Photograph(name)
	}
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
		if s.width > 2000 && !tb.large { // it is laid out as the smallest is
			continue
		}
		name := fmt.Sprintf("%s-tv-%d", name, s.width)
		tb.resize(tb.tv, s)
		tb.tv.Audit(name)
		tb.checkWhole(tb.tv, name)
		if off := browser.Eval[[]string](tb.tv, overflow); len(off) > 0 {
			tb.Errorf("%s scrolls: %q", name, off)
			tb.tv.Photograph(name)
		}
	}
	if tb.wide {
		tb.tv.Photograph(name + "-tv")
	}
	if tb.axe {
		tb.tv.Look(name + "-tv")
	}
}
