//go:build slow

package web_test

import (
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
)

func TestANoisyRoomIsChosenAtTheSoundCheckOrInTheSettings(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	phone := h.openPhone()
	phone.Tap("More", "Sound check")
	phone.Sees("Could everyone hear that?")
	phone.Look("phone-heard")
	phone.Tap("No: make it louder")
	phone.Sees("That was the sound for a noisy room")
	phone.Look("phone-heard-noisy")

	phone.Tap("Yes", "Narrator and")
	phone.Until(`[...document.querySelectorAll("[aria-current]")].some((b) => b.innerText.startsWith("noisy"))`)
	phone.Tap("quiet")
	if got := h.host.Snapshot().Stage.Settings.Room; got != settings.Quiet {
		t.Errorf("the room is %s", got)
	}
}
