// Package bench measures the program beside a peer in the same run. The
// commands and results are in docs/figures.md.
package bench
