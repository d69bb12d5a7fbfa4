package anywhere

import (
	"os"
	"testing"
	"testing/synctest"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/pack"
	"deceivers/internal/screen"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/ui/session"
)

// This file is built for WebAssembly too, so it does without the test kit.
func TestAWholeGameInMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		home := host.Environment{
			Store: &store.Memory{}, Config: "config.yaml", Games: "games", Outlets: []settings.Outlet{settings.Browser},
			Packs: pack.Reader{BuiltIn: os.DirFS("../../../sounds"), Decode: audio.Open, Limits: pack.Computer},
		}
		var h *host.Host
		var moderator *session.Session
		restart := func() {
			if h != nil {
				h.Close()
			}
			var err error
			h, err = host.New(home, host.Options{})
			if err != nil {
				t.Fatal(err)
			}
			moderator = session.NewGroup(h).Session("")
		}
		tap := func(taps ...session.Tap) {
			for _, next := range taps {
				next.Stamp = moderator.Frame().Moderator.Stamp
				if err := moderator.Tap(next); err != nil {
					t.Fatalf("%+v: %v", next, err)
				}
			}
		}
		choose := func(commands ...string) {
			for _, command := range commands {
				tap(session.Tap{Tap: screen.Tap{Choice: command}})
			}
		}

		restart()
		choose("names")
		tap(session.Tap{Tap: screen.Tap{Text: "Ann,Bob,Cat,Dan"}})
		choose("begin", "night")
		mix, _ := moderator.Frame().Show.Audio()
		frames := make([][2]float64, 3*audio.Rate)
		loudest := 0.0
		mix.Stream(frames)
		for _, f := range frames {
			loudest = max(loudest, f[0])
		}
		if loudest < 0.2 {
			t.Errorf("no voice was mixed: the peak is %.2f", loudest)
		}
		page := moderator.Frame().Moderator
		moderator.Report(
			session.Report{Run: page.Stamp.Run, Report: show.Report{Track: page.Track.ID, State: show.Ended}},
		)
		choose("murder 2")

		restart()
		defer h.Close()
		choose("resume "+h.Snapshot().Resumes()[0].ID, "voted", "banish 3", "reveal 3 killer")
		if got := moderator.Frame().Question.Text.String(); got != "The guests win" {
			t.Errorf("got %q", got)
		}
	})
}
