// Package fit has only tests, which hold every screen to every size.
package fit
