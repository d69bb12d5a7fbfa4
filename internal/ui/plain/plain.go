// Package plain is the line mode, for screen readers and scripts: one command
// a line, and an answer that starts with "ok" or "error:". Every other line of
// output is indented, so nothing else can start that way.
package plain

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A Session is one run of the line mode.
type Session struct {
	Host           *host.Host
	Stdout, Stderr io.Writer
	// Typed says that a person is typing: commands are then taken during the
	// narration too, and a mistake does not fail the run.
	Typed bool

	refused  int
	awaiting bool // a night's answer is still to be given
	night    int  // the round of that night
	said     narrator.Cue
	detail   []string
}

// Run answers commands until the input ends, or one of them is quit.
func (s *Session) Run(ctx context.Context, input io.Reader) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines := readLines(ctx, input)
	screen := s.Host.Screen(host.Moderator)
	s.warn(screen.Notices)
	s.print(Status(screen)...)
	s.prompt(screen)
	for ticks := time.Tick(100 * time.Millisecond); ; {
		playing := s.follow()
		if lines == nil && !playing {
			return s.verdict()
		}
		next := lines
		if playing && !s.Typed {
			next = nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticks:
		case line, open := <-next:
			if !open {
				lines = nil
			} else if s.answer(line) {
				return s.verdict()
			}
		}
	}
}

func (s *Session) verdict() error {
	if s.refused > 0 && !s.Typed {
		return errors.New(words.Count(s.refused, "command") + " refused")
	}
	return nil
}

// readLines keeps only enough of an endless line to have it refused.
func readLines(ctx context.Context, input io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		r := bufio.NewReaderSize(transform.NewReader(input, unicode.BOMOverride(transform.Nop)), 2*game.LongestCommand)
		for {
			start, more, err := r.ReadLine()
			line := string(start)
			for more && err == nil {
				_, more, _ = r.ReadLine()
			}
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

// follow captions the narration and answers a night that has ended. It reports
// whether something is still playing.
func (s *Session) follow() bool {
	screen := s.Host.Screen(host.Moderator)
	if screen.Show != nil {
		if cue := screen.Show.Cue(); cue != s.said && cue.Kind == narrator.Say {
			s.said = cue
			fmt.Fprintln(s.Stderr, "  "+cue.Text)
		}
	}
	if s.awaiting && !screen.Dark {
		s.awaiting = false
		if screen.Round == s.night && screen.AtNight {
			s.refuse(fmt.Errorf("the night did not finish. %s", strings.Join(screen.Notices, "; ")))
		} else {
			fmt.Fprintln(s.Stdout, "ok night")
		}
		s.prompt(screen)
	}
	return screen.Show != nil && !screen.Show.Paused
}

func (s *Session) answer(line string) (quit bool) {
	query := words.Fold(line)
	if query == "" || query[0] == '#' {
		return false
	}
	if query == "quit" || query == "exit" {
		fmt.Fprintln(s.Stdout, "ok quit")
		return true
	}
	if look := queries[query]; look != nil {
		screen := s.Host.Screen(host.Moderator)
		fmt.Fprintln(s.Stdout, "ok", query)
		s.print(look(screen)...)
		s.prompt(screen)
		return false
	}
	before := s.Host.Screen(host.Table)
	reply, err := s.Host.Do(line)
	if err != nil {
		s.refuse(err)
		return false
	}
	screen := s.Host.Screen(host.Moderator)
	if screen.Dark && !before.Dark {
		s.awaiting, s.night = true, screen.Round
	} else {
		fmt.Fprintln(s.Stdout, "ok", words.Line(reply.Text))
		s.print(news(before, screen)...)
	}
	s.warn(reply.Warnings)
	if !s.awaiting {
		s.prompt(screen)
	} else if screen.Dark && screen.Question.Text != "" {
		fmt.Fprintln(s.Stderr, "  "+screen.Question.Text)
	}
	return false
}

func (s *Session) refuse(err error) {
	s.refused++
	fmt.Fprintln(s.Stdout, "error:", words.Line(err.Error()))
}

func (s *Session) warn(warnings []string) {
	for _, w := range warnings {
		fmt.Fprintln(s.Stderr, "warning:", words.Line(w))
	}
}

func (s *Session) print(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(s.Stdout, "  "+strings.ReplaceAll(words.Safe(line), "\n", " "))
	}
}

func (s *Session) prompt(screen host.Screen) {
	q := screen.Question
	if q.Text == "" {
		return
	}
	s.print(q.Text)
	if !slices.Equal(q.Detail, s.detail) { // a screen reader would read it all again
		s.detail = q.Detail
		s.print(q.Detail...)
	}
	for _, c := range q.Choices {
		if !c.More && (q.Hint == "" || screen.Game == nil) {
			s.print(c.Label + ": type " + c.Command)
		}
	}
	if q.Hint != "" {
		s.print("Type: " + q.Hint)
	}
}
