package web_test

import (
	"testing"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
	"deceivers/internal/sound/speaker"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

func TestTimeIsCalledOnALockedPhoneAndOnceAFrozenOneThaws(t *testing.T) {
	room := testkit.NewRoom(t)
	h := serve(t, settings.Browser, host.Options{Names: four})
	h.do("dawn;murder Bob;sound prompter;sound browser")
	phone := browser.Visit(
		t,
		browser.Start(t, browser.NeedsATap, browser.Aloud),
		h.url+"#key="+h.links.Moderator,
		360,
		740,
	)
	phone.Tap("Roles", "Close")
	h.do("timer 16")
	phone.Until(voice + ".currentTime > 0")
	phone.Lock(func() {
		room.Forget()
		for _, line := range []string{"timer.ten", "timer.up"} {
			var called *show.Progress
			testkit.Eventually(
				t,
				line,
				func() bool { called = h.host.Snapshot().Show; return called != nil && called.Cue().ID == line },
			)
			mix, _ := called.Audio()
			cue := called.Cue()
			said := testkit.Downmix(mix)[cue.Start:cue.End()].Filtered(audio.LowPass(3000))
			testkit.Eventually(
				t,
				line+" to be heard",
				func() bool { return testkit.Likeness(said, room.Sound().Filtered(audio.LowPass(3000)), 0.9) > 0.4 },
			)
		}
	})

	h.do("timer off;sound prompter;sound browser;timer 5")
	phone.Until(voice + ".duration < 22 && " + voice + ".currentTime > 0 && " + voice + ".currentTime < 4")
	phone.Freeze(func() { time.Sleep(8 * time.Second) })
	phone.Until(voice + ".duration < 18 && !" + voice + ".paused")
	phone.Sees("Your time is up")
}

func TestTheDiscussionsMusicIsHeardFromAPageAndFromTheComputer(t *testing.T) {
	room := testkit.NewRoom(t)
	h := &site{
		t:       t,
		dir:     t.TempDir(),
		address: "127.0.0.1:0",
		home:    fixture.New(t, settings.Browser),
		opts:    host.Options{Names: four},
	}
	h.home.Outlets = []settings.Outlet{settings.Mute, settings.Browser, settings.Speaker}
	h.home.FindSpeaker = func() (player.Device, error) { return speaker.Find("") }
	h.start()
	h.do("set discussion-music yes;dawn;murder Bob;sound mute;sound browser")
	phone := browser.Visit(
		t,
		browser.Start(t, browser.NeedsATap, browser.Aloud),
		h.url+"#key="+h.links.Moderator,
		360,
		740,
	)
	phone.Tap("More", "Back")
	sounding := func(what string, want bool) {
		t.Helper()
		testkit.Eventually(t, what, func() bool {
			room.Forget()
			time.Sleep(time.Second)
			return room.Sound().RMS() > audio.Gain(-55) == want
		})
	}
	for _, outlet := range []string{"browser", "speaker"} {
		h.do("sound " + outlet)
		sounding("music from the "+outlet, true)
		h.do("sound mute")
		sounding("silence", false)
	}
}
