// Package testkit holds what the tests of several packages share.
package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"
)

// Need returns the path of the first of some programs that is installed.
// Without one, the test is skipped, or fails when CI=true.
func Need(t testing.TB, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	Lack(t, programs[0])
	return ""
}

// Lack skips the test for want of something, or fails it when CI=true.
func Lack(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is missing, and CI must run this test", what)
	}
	t.Skipf("%s is missing", what)
}

// TooHeavyToRace skips a test that computes for seconds under the race detector, which slows that tenfold.
// It is not for a test of concurrent code.
func TooHeavyToRace(t testing.TB) {
	t.Helper()
	if underRaceDetector {
		t.Skip("this computes too much for the race detector")
	}
}

// HomeEnv returns the variables that keep the program's files under dir, and
// on Linux its sound away from the user's speakers.
func HomeEnv(dir string) map[string]string {
	env := map[string]string{"PULSE_SERVER": "unix:" + filepath.Join(dir, "no-server"), "ALSA_CONFIG_PATH": os.DevNull}
	for _, kind := range []string{"CONFIG", "DATA", "STATE", "CACHE"} {
		env["XDG_"+kind+"_HOME"] = filepath.Join(dir, "home", kind)
	}
	return env
}

// Home gives the test, and the programs that it starts, empty folders of their own.
func Home(t testing.TB) {
	t.Cleanup(xdg.Reload)
	for name, value := range HomeEnv(t.TempDir()) {
		t.Setenv(name, value)
	}
	xdg.Reload()
}

// Must returns v, or panics with err, which fails the test at the caller's line.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Check stops the test at an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// WriteFiles writes files under dir, making their folders, and returns dir.
func WriteFiles(t testing.TB, dir string, contents map[string]string) string {
	t.Helper()
	for name, data := range contents {
		path := filepath.Join(dir, name)
		Check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Check(t, os.WriteFile(path, []byte(data), 0o644))
	}
	return dir
}

// Exists reports whether there is a file at the path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Start runs a program until the test ends.
func Start(t testing.TB, cmd *exec.Cmd) *exec.Cmd {
	t.Helper()
	Check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
	})
	return cmd
}

// Patience is how long a test waits for anything. It catches a hang, and measures nothing.
const Patience = 2 * time.Minute

// Eventually waits for a condition.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	start := time.Now()
	for !done() {
		waited := time.Since(start)
		if waited > Patience {
			t.Fatalf("gave up waiting for %s", what)
		}
		// Asking less often as time passes leaves a busy machine to the work that is waited for.
		time.Sleep(min(10*time.Millisecond+waited/10, 250*time.Millisecond))
	}
}

// Refused fails the test unless err has each of the texts in it.
func Refused(t testing.TB, err error, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("got the error %q, want one with %q", fmt.Sprint(err), text)
		}
	}
}
