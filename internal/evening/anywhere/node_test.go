//go:build !js

package anywhere

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/testkit"
)

func goForWasm(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testkit.Need(t, "go"), args...)
	// WebAssembly has room for only a small environment.
	cmd.Env = append(
		slices.DeleteFunc(os.Environ(), func(v string) bool { return len(v) > 200 && !strings.HasPrefix(v, "PATH=") }),
		"GOOS=js",
		"GOARCH=wasm",
	)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
	return strings.TrimSpace(string(out))
}

func TestTheSameGameInWebAssembly(t *testing.T) {
	testkit.Slow(t)
	testkit.Need(t, "node")
	runner := filepath.Join(goForWasm(t, "env", "GOROOT"), "lib", "wasm", "go_js_wasm_exec")
	if out := goForWasm(
		t,
		"test",
		"-count=1",
		"-v",
		"-exec",
		"bash '"+runner+"'",
		".",
	); !strings.Contains(
		out,
		"--- PASS: TestAWholeGameInMemory",
	) {
		t.Errorf("got %s", out)
	}
}

func TestItLinksNothingThatNeedsAComputer(t *testing.T) {
	testkit.Slow(t)
	linked := strings.Fields(goForWasm(t, "list", "-deps", "-test", "."))
	if !slices.Contains(linked, "deceivers/internal/evening/host") {
		t.Fatalf("got %q", linked)
	}
	for _, unwanted := range []string{"net/http", "deceivers/sounds", "deceivers/internal/disk", "deceivers/internal/sound/ffmpeg", "deceivers/internal/sound/speaker"} {
		if slices.Contains(linked, unwanted) {
			t.Errorf("%s is linked in", unwanted)
		}
	}
}
