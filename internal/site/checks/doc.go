// Package checks has only tests, of "Check this phone" in a browser.
package checks
