// Package anywhere has only tests. They hold the evening to running where
// there is no disk, no network and no other program.
package anywhere
