package terminal

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestCtrlVAsksForTheClipboard(t *testing.T) {
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	d := open(t)
	d.keys("n")
	_, read := d.Update(tea.KeyPressMsg{Code: 'v', Mod: tea.ModCtrl})
	d.Update(read())
	d.sees("the clipboard cannot be read")
}
