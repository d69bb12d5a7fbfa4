// Package engines has only tests, of the site in the engines of Safari and Firefox.
package engines
