// Package studiopage has only tests. They use the studio in a browser, and are apart from the server's since they take minutes.
package studiopage
