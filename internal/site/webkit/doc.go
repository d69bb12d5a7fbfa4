// Package webkit has only tests, of the site in the engine that Safari uses.
package webkit
