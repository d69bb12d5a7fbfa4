//go:build slow

package web_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
	"deceivers/internal/sound/speaker"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

// pageInTheRoom is a moderator's page that has had the tap that lets it make sound.
func pageInTheRoom(t *testing.T, h *site) browser.Tab {
	t.Helper()
	buffer := chromedp.Flag("audio-buffer-size", testkit.LongBuffer)
	chromium := browser.Start(t, browser.Aloud, buffer)
	phone := browser.Visit(t, chromium, h.url+"#key="+h.links.Moderator, 360, 740)
	phone.Tap("Killer", "Close")
	return phone
}

// untilHeard repeats a try with a longer lead each time. A busy machine may be too slow to stop the page
// in time, and a browser that it keeps waiting drops words. A page that stays silent fails every try.
func untilHeard(h *site, what string, try func(lead time.Duration) (heard bool)) {
	h.t.Helper()
	for lead := 4 * time.Second; lead < testkit.Patience/2; lead *= 2 {
		h.do("sound prompter;sound browser")
		heard := try(lead)
		h.do("timer off")
		if heard {
			return
		}
		h.t.Logf("%s: not with a lead of %v", what, lead)
	}
	h.t.Fatalf("%s was never heard", what)
}

// startTimer waits for the page to play it.
func startTimer(h *site, phone browser.Tab, length time.Duration) (ends time.Time) {
	earlier := browser.Eval[string](phone, browser.Voice+".src")
	ends = time.Now().Add(length)
	h.do(fmt.Sprint("timer ", length.Seconds()))
	phone.Until(fmt.Sprintf("%[1]s.src !== %[2]q && %[1]s.currentTime > 0", browser.Voice, earlier))
	return ends
}

// hearsWithin listens for some lines. Comparing takes the processor from the browser, so it waits for a silence first.
func hearsWithin(room *testkit.Room, limit time.Duration, ids ...string) bool {
	isMissing := func(id string) bool { return !room.HeardOneOf(fixture.Takes(id), 0.4) }
	for start := time.Now(); time.Since(start) < limit; {
		time.Sleep(time.Second)
		if room.Silent(time.Second) && !slices.ContainsFunc(ids, isMissing) {
			return true
		}
	}
	return false
}

func TestTimeIsCalledOnALockedPhoneAndOnceAFrozenOneThaws(t *testing.T) {
	room := testkit.NewRoom(t)
	h := serve(t, settings.Browser, host.Options{Names: four})
	h.do("dawn;murder Bob;sound prompter;sound browser")
	phone := pageInTheRoom(t, h)
	const warning = 11 * time.Second
	const slack = 10 * time.Second

	untilHeard(h, "a locked phone", func(lead time.Duration) (heard bool) {
		ends := startTimer(h, phone, lead+warning)
		phone.Lock(func() {
			if time.Until(ends) > warning {
				room.Forget()
				time.Sleep(time.Until(ends))
				heard = hearsWithin(room, lead+slack, "timer.ten", "timer.up")
			}
		})
		return heard
	})

	untilHeard(h, "a thawed phone", func(lead time.Duration) bool {
		ends := startTimer(h, phone, lead+time.Second)
		inTime := false
		phone.Freeze(func() {
			inTime = time.Until(ends) > time.Second
			time.Sleep(time.Until(ends) + 2*time.Second)
			room.Forget()
		})
		if !inTime {
			return false
		}
		phone.Sees("Your time is up")
		return hearsWithin(room, lead+slack, "timer.up")
	})
}

func TestTheDiscussionsMusicIsHeardFromAPageAndFromTheComputer(t *testing.T) {
	room := testkit.NewRoom(t)
	home := fixture.New(t, settings.Browser)
	home.Outlets = []settings.Outlet{settings.Mute, settings.Browser, settings.Speaker}
	home.FindSpeaker = func() (player.Device, error) { return speaker.Find("") }
	h := &site{t: t, dir: t.TempDir(), address: "127.0.0.1:0", home: home, opts: host.Options{Names: four}}
	h.start()
	h.do("set discussion-music yes;dawn;murder Bob;sound mute;sound browser")
	pageInTheRoom(t, h)
	for _, outlet := range []string{"browser", "speaker"} {
		h.do("sound " + outlet)
		testkit.Eventually(t, "the narrator to finish", func() bool { return h.host.Snapshot().Show == nil })
		room.Forget()
		testkit.Eventually(t, "music from the "+outlet, func() bool {
			const longerThanAnyEcho = 3 * audio.Rate
			sound := room.Sound()
			return len(sound) > longerThanAnyEcho && sound[len(sound)-audio.Rate:].RMS() > audio.Gain(-55)
		})
		h.do("sound mute")
		testkit.Eventually(t, "silence after the "+outlet, func() bool { return room.Silent(time.Second) })
	}
}
