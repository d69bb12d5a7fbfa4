//go:build slow

package speaker

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gopxl/beep/v2/generators"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
	"deceivers/internal/testkit"
)

// These keep WirePlumber, 0.4 or 0.5, away from the computer's own devices.
var noHardware = map[string]string{
	"wireplumber/main.lua.d/89-none.lua": `
		alsa_monitor.enable = function() end
		v4l2_monitor.enable = alsa_monitor.enable
		libcamera_monitor.enable = alsa_monitor.enable
		default_access.properties['enable-flatpak-portal'] = false`,
	"wireplumber/bluetooth.lua.d/89-none.lua": "bluez_monitor.enable = function() end",
	"wireplumber/wireplumber.conf.d/none.conf": `wireplumber.profiles = {
		main = {hardware.audio = disabled, hardware.bluetooth = disabled, hardware.video-capture = disabled}
	}`,
}

func TestPipeWireIsADeviceOnlyOnceItHasAnOutput(t *testing.T) {
	testkit.Need(t, "aplay")
	pactl := testkit.Need(t, "pactl")
	dir := testkit.Must(os.MkdirTemp("", "wire")) //nolint:usetesting // a socket's path has to be short
	t.Cleanup(func() { os.RemoveAll(dir) })
	testkit.Home(t)
	testkit.WriteFiles(t, os.Getenv("XDG_CONFIG_HOME"), noHardware)
	testkit.WriteFiles(t, dir, map[string]string{"alsa.conf": "pcm.default { type pulse }"})
	t.Setenv("ALSA_CONFIG_PATH", filepath.Join(dir, "alsa.conf"))
	t.Setenv("XDG_RUNTIME_DIR", dir)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "pulse", "native"))
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(dir, "no-bus"))
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path="+filepath.Join(dir, "no-bus"))
	start := func(program string) {
		testkit.Start(t, exec.CommandContext(t.Context(), testkit.Need(t, program)))
	}
	start("pipewire")
	testkit.Eventually(t, "PipeWire to start", func() bool { return testkit.Exists(filepath.Join(dir, "pipewire-0")) })
	start("wireplumber")
	start("pipewire-pulse")
	testkit.Eventually(t, "its dummy output", func() bool {
		_, err := findPulse("")
		return errors.Is(err, errDummy)
	})
	testkit.Check(t, alsaDevice("default").Play(t.Context(), generators.Silence(0))) // which leads to the dummy
	if device, err := Find(""); !errors.Is(err, player.ErrNoDevice) {
		t.Errorf("got %v, %v", device, err)
	}

	testkit.Check(t, exec.CommandContext(t.Context(), pactl, "load-module", "module-null-sink", "sink_name=room").Run())
	testkit.Eventually(t, "the real output", func() bool {
		_, err := findPulse("")
		return err == nil && slices.Contains(Names(), "room")
	})
	testkit.Check(t, testkit.Must(Find("")).Play(t.Context(), generators.Silence(audio.Rate)))
}
