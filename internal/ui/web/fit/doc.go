// Package fit has only tests. They hold every screen to every size, and are apart from the server's since they take minutes.
package fit
