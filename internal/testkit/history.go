//go:build slow

package testkit

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
)

// Checkout returns a folder with the source of an earlier commit in it.
func Checkout(t testing.TB, commit string) string {
	t.Helper()
	git := Need(t, "git")
	top, err := exec.CommandContext(t.Context(), git, "rev-parse", "--show-toplevel").Output()
	if err != nil {
		Lack(t, "the repository's history")
	}
	archive := exec.CommandContext(t.Context(), git, "-C", strings.TrimSpace(string(top)), "archive", commit)
	source, err := archive.Output()
	if err != nil {
		Lack(t, "the repository's history")
	}
	dir := t.TempDir()
	unpack := exec.CommandContext(t.Context(), Need(t, "tar"), "-x", "-C", dir)
	unpack.Stdin = bytes.NewReader(source)
	Check(t, unpack.Run())
	return dir
}

// Go runs the go command in a folder.
func Go(t testing.TB, dir string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	if printed, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, printed)
	}
}
