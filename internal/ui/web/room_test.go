//go:build slow

package web_test

import (
	"fmt"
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
	chromium := browser.Start(t, browser.NeedsATap, browser.Aloud, buffer)
	phone := browser.Visit(t, chromium, h.url+"#key="+h.links.Moderator, 360, 740)
	phone.Tap("Roles", "Close")
	return phone
}

// stopPageInTime starts a timer, and has stop halt the page while more than so much of it is left. Only
// then is meanwhile called. A busy machine may be too slow for that, and gets a longer timer.
func stopPageInTime(h *site, phone browser.Tab, left time.Duration, stop func(func()), meanwhile func(ends time.Time)) {
	h.t.Helper()
	for lead := 5 * time.Second; lead < testkit.Patience; lead *= 2 {
		earlier := browser.Eval[string](phone, browser.Voice+".src")
		ends := time.Now().Add(lead + left)
		h.do(fmt.Sprint("timer ", (lead + left).Seconds()))
		phone.Until(fmt.Sprintf("%[1]s.src !== %[2]q && %[1]s.currentTime > 0", browser.Voice, earlier))
		inTime := false
		stop(func() {
			inTime = time.Until(ends) > left
			if inTime {
				meanwhile(ends)
			}
		})
		if inTime {
			return
		}
		h.do("timer off;sound prompter;sound browser")
	}
	h.t.Fatal("the page never began the timer in time")
}

func awaitLine(t *testing.T, room *testkit.Room, id string) {
	t.Helper()
	takes := fixture.Takes(id)
	testkit.Eventually(t, id+" to be heard", func() bool { return room.HeardOneOf(takes, 0.4) })
}

func TestTimeIsCalledOnALockedPhoneAndOnceAFrozenOneThaws(t *testing.T) {
	room := testkit.NewRoom(t)
	h := serve(t, settings.Browser, host.Options{Names: four})
	h.do("dawn;murder Bob;sound prompter;sound browser")
	phone := pageInTheRoom(t, h)
	stopPageInTime(h, phone, 11*time.Second, phone.Lock, func(time.Time) {
		room.Forget()
		awaitLine(t, room, "timer.ten")
		awaitLine(t, room, "timer.up")
	})

	h.do("timer off;sound prompter;sound browser")
	stopPageInTime(h, phone, time.Second, phone.Freeze, func(ends time.Time) {
		testkit.Eventually(t, "time to run out", func() bool { return time.Since(ends) > 2*time.Second })
		room.Forget()
	})
	phone.Sees("Your time is up")
	awaitLine(t, room, "timer.up")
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
