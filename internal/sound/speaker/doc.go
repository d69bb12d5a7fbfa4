// Package speaker finds the computer's sound devices.
package speaker
