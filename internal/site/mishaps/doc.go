// Package mishaps has only tests, of an app whose worker dies or whose files are lost or broken.
package mishaps
