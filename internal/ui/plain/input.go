package plain

import (
	"bufio"
	"context"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"deceivers/internal/evening/game"
)

// readLines closes its channel at the end of the input.
func readLines(ctx context.Context, input io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		text := transform.NewReader(input, unicode.BOMOverride(transform.Nop))
		r := bufio.NewReaderSize(text, 2*game.LongestCommand)
		for {
			line, err := readLine(r)
			if err != nil {
				return
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// readLine keeps only enough of an endless line to have it refused.
func readLine(r *bufio.Reader) (string, error) {
	start, more, err := r.ReadLine()
	line := string(start)
	for more {
		_, more, _ = r.ReadLine() // the next call meets the same error
	}
	return line, err
}
