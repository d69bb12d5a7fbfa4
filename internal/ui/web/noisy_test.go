//go:build slow

package web_test

import (
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
)

func TestANoisyRoomIsChosenAtTheSoundCheckOrBeforeANight(t *testing.T) {
	t.Parallel()
	const ticked = `document.querySelector("#answers [aria-current]")?.innerText.includes("noisy room")`
	h := serve(t, settings.Browser, host.Options{})
	phone := h.openPhone()
	phone.Tap("Sound check")
	phone.Sees("Could everyone hear that?")
	phone.Look("phone-heard")
	phone.Tap("No: make it louder")
	phone.Sees("That was the sound for a noisy room")
	phone.Look("phone-heard-noisy")

	phone.Tap("Yes", "6 players")
	phone.Until(ticked)
	phone.Look("phone-ready-noisy")
	phone.Tap("Play night 1", "Go to dawn", "Yes, wake", "Louder, for a noisy room")
	phone.Until("!" + ticked)
	phone.Look("phone-ready-quiet")
	if got := h.host.Snapshot().Stage.Settings.Room; got != settings.Quiet {
		t.Errorf("the room is %s", got)
	}
}
