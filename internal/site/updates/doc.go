// Package updates has only tests, of an installed app meeting a newer site.
package updates
