//go:build race

package testkit

const underRaceDetector = true
