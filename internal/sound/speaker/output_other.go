//go:build !linux && !windows

package speaker

// hasOutput leaves it to [Find], since here a missing device takes no sound.
func hasOutput() bool { return true }
