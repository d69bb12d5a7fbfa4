//go:build race

package testkit

// UnderRaceDetector is true under go test -race.
const UnderRaceDetector = true
