//go:build !linux && !windows

package speaker

// hasOutput leaves it to oto, which reports a missing device here.
func hasOutput() bool { return true }
