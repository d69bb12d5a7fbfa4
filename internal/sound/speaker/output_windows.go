package speaker

import "golang.org/x/sys/windows"

// hasOutput comes first, since with no device beep's speaker plays into nothing and reports no error.
func hasOutput() bool {
	count := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if count.Find() != nil {
		return true
	}
	devices, _, _ := count.Call()
	return devices > 0
}
