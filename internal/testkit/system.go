package testkit

import (
	"runtime"
	"testing"
)

// NotOnWindows skips the rest of a test there, since it does something that Windows cannot.
func NotOnWindows(t testing.TB, does string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skipf("this test %s, which Windows does not allow", does)
	}
}
