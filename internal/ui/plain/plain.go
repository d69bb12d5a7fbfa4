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
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A Dialogue is one run of the line mode.
type Dialogue struct {
	Host           *host.Host
	Stdout, Stderr io.Writer
	// Typed says that a person is typing: commands are then taken during the
	// narration too, and a mistake does not fail the run.
	Typed bool

	refused      int
	awaiting     bool // a night's answer is still to be given
	round        int  // of that night
	said         narrator.Cue
	lead, detail []string
	warned       []string
}

// Run answers commands until the input ends, or one of them is quit.
func (s *Dialogue) Run(ctx context.Context, input io.Reader) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines := readLines(ctx, input)
	frame := s.frame()
	s.warn(phrase.Strings(frame.Moderator.Notices))
	s.print(Status(frame)...)
	s.prompt(frame)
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

func (s *Dialogue) verdict() error {
	if s.refused > 0 && !s.Typed {
		return errors.New(phrase.Count("%d command", "%d commands", s.refused).String() + " refused")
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
func (s *Dialogue) follow() bool {
	frame := s.frame()
	if frame.Show != nil {
		if cue := frame.Show.Cue(); cue != s.said && cue.Kind == narrator.Say {
			s.said = cue
			fmt.Fprintln(s.Stderr, "  "+cue.Text)
		}
	}
	if s.awaiting && !frame.Dark {
		s.awaiting = false
		if frame.Question.ID == menu.Interrupted && frame.Round == s.round {
			s.warned = phrase.Strings(frame.Moderator.Notices)
			s.refuse(fmt.Errorf("the night did not finish. %s", strings.Join(s.warned, "; ")))
		} else {
			fmt.Fprintln(s.Stdout, "ok night")
		}
		s.prompt(frame)
	}
	s.warn(phrase.Strings(frame.Moderator.Notices))
	return frame.Show != nil && !frame.Show.Paused
}

func (s *Dialogue) answer(line string) (quit bool) {
	query := game.Verb(words.Fold(line))
	if query == "" || query[0] == '#' {
		return false
	}
	if query == host.Quit || query == "exit" {
		fmt.Fprintln(s.Stdout, "ok quit")
		return true
	}
	if look := queries[query]; look != nil {
		frame := s.frame()
		fmt.Fprintln(s.Stdout, "ok", query)
		s.print(look(s.Host.Snapshot())...)
		s.prompt(frame)
		return false
	}
	if verb, sheet := game.Cut(line); verb == host.Turns {
		s.compare(sheet)
		return false
	}
	before := s.frame()
	reply, err := s.Host.Do(line)
	if err != nil {
		s.refuse(err)
		return false
	}
	frame := s.frame()
	if frame.Dark && !before.Dark {
		s.awaiting = true
		s.round = frame.Round
	} else {
		fmt.Fprintln(s.Stdout, "ok", words.Line(reply.Text))
		s.print(news(before, frame)...)
	}
	s.warned = nil
	s.lead = nil
	s.warn(reply.Warnings)
	if !s.awaiting {
		s.prompt(frame)
	} else if frame.Dark && frame.Question.ID != "" {
		fmt.Fprintln(s.Stderr, "  "+s.spell(frame.Question.Text))
	}
	return false
}

// compare says what another table's sheet would change, and changes nothing.
func (s *Dialogue) compare(sheet string) {
	q, err := menu.Ask(s.Host.Snapshot(), menu.Offering(sheet))
	if err != nil {
		s.refuse(err)
		return
	}
	fmt.Fprintln(s.Stdout, "ok", host.Turns)
	s.detail = nil
	s.prompt(session.Frame{Question: q})
}

func (s *Dialogue) refuse(err error) {
	s.refused++
	fmt.Fprintln(s.Stdout, "error:", words.Line(err.Error()))
}

func (s *Dialogue) frame() session.Frame { return session.Moderator(s.Host.Snapshot()) }

// warn prints each notice once, whether it came with a command or by itself.
func (s *Dialogue) warn(notices []string) {
	for _, w := range notices {
		if !slices.Contains(s.warned, w) {
			fmt.Fprintln(s.Stderr, "warning:", words.Line(w))
		}
	}
	s.warned = notices
}

// spell keeps to English unless a language is set by name, since programs read these lines whatever the narrator.
func (s *Dialogue) spell(p phrase.Phrase) string {
	return p.In(languages.For(s.Host.Snapshot().Stage.Settings.Get(settings.Language)).Language)
}

func (s *Dialogue) print(lines ...phrase.Phrase) {
	for _, line := range lines {
		fmt.Fprintln(s.Stdout, "  "+strings.ReplaceAll(words.Safe(s.spell(line)), "\n", " "))
	}
}

// printOnce spares a screen reader what it has only just read.
func (s *Dialogue) printOnce(last *[]string, phrases []phrase.Phrase) {
	if lines := phrase.Strings(phrases); !slices.Equal(lines, *last) {
		*last = lines
		s.print(phrases...)
	}
}

func (s *Dialogue) prompt(frame session.Frame) {
	q := frame.Question
	if q.ID == "" {
		return
	}
	var standings []phrase.Phrase
	for _, standing := range q.Standings {
		standings = append(standings, standing.Phrase())
	}
	s.printOnce(&s.lead, q.Lead)
	s.print(q.Text)
	s.printOnce(&s.detail, slices.Concat(q.Detail, q.Story, standings))
	if !q.Prompt.IsZero() {
		s.print(q.Prompt)
	}
	for _, c := range q.Choices {
		if !c.More && c.Command != "" && c.Number == 0 && (q.Hint.IsZero() || frame.Game == nil) {
			s.print(say("%s: type %s", c.Label, c.Command))
		}
	}
	if !q.Hint.IsZero() {
		s.print(say("Type: %s", q.Hint))
	}
}
