//go:build !js && slow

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
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
	return strings.TrimSpace(string(out))
}

func TestTheSameGameInWebAssembly(t *testing.T) {
	testkit.NotOnWindows(t, "lists a folder from WebAssembly in Node")
	node := testkit.Need(t, "node")
	program := filepath.Join(t.TempDir(), "test.wasm")
	goForWasm(t, "test", "-c", "-o", program, ".")
	loader := filepath.Join(goForWasm(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	cmd := exec.CommandContext(t.Context(), node, "--stack-size=8192", loader, program, "-test.v")
	// WebAssembly has room for only a small environment. A version manager's stand-in for Node needs these.
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")}
	out, err := cmd.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS: TestAWholeGameInMemory") {
		t.Errorf("got %v\n%s", err, out)
	}
}

func TestItLinksNothingThatNeedsAComputer(t *testing.T) {
	linked := strings.Fields(goForWasm(t, "list", "-deps", "-test", "."))
	if !slices.Contains(linked, "deceivers/internal/evening/host") {
		t.Fatalf("got %q", linked)
	}
	for _, unwanted := range []string{"net/http", "deceivers/internal/disk", "deceivers/internal/sound/ffmpeg", "deceivers/internal/sound/speaker"} {
		if slices.Contains(linked, unwanted) {
			t.Errorf("%s is linked in", unwanted)
		}
	}
}
