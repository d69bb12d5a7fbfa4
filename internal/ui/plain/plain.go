// Package plain is the line mode, for screen readers and scripts: one command
// a line, and an answer that starts with "ok" or "error:". Every other line of
// output is indented, so nothing else can start that way.
package plain

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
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

	refused int
	night   int // the round whose night has still to be answered, or 0

	// These are what was printed last.
	said         narrator.Cue
	touched      narrator.Samples
	timeWasUp    bool
	lastNotice   int
	lead, detail []string
}

// Run answers commands until the input ends, or one of them is quit.
func (d *Dialogue) Run(ctx context.Context, input io.Reader) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	changes, stop := d.Host.Watch(host.Captioner)
	defer stop()
	lines := readLines(ctx, input)

	first := d.frame()
	d.timeWasUp = timeIsUp(first)
	d.warn(first)
	d.print(Status(first)...)
	d.prompt(first)
	for {
		playing := d.catchUp()
		if lines == nil && !playing {
			return d.verdict()
		}
		next := lines
		if playing && !d.Typed {
			next = nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-changes:
		case line, open := <-next:
			if !open {
				lines = nil
			} else if quit := d.answer(line); quit {
				return d.verdict()
			}
		}
	}
}

func (d *Dialogue) verdict() error {
	if d.refused > 0 && !d.Typed {
		return problem.BadInput.Errorf("%s refused", phrase.Count("%d command", "%d commands", d.refused))
	}
	return nil
}

func (d *Dialogue) frame() session.Frame { return session.Typed(d.Host.Snapshot()) }

// look answers a query.
func (d *Dialogue) look(verb game.Verb) {
	now := d.Host.Snapshot()
	d.ok(string(verb))
	d.print(queries[verb](now)...)
	if verb == host.Games && now.Game == nil {
		d.Host.ShownGames(now.Past().Evenings)
	}
	d.prompt(d.frame())
}

// catchUp tells of what has happened by itself. It reports whether something is still playing.
func (d *Dialogue) catchUp() bool {
	frame := d.frame()
	if timeIsUp(frame) && !d.timeWasUp {
		d.print(timeUp)
	}
	d.timeWasUp = timeIsUp(frame)
	if frame.Show != nil {
		d.caption(frame.Show.Cue())
		d.touch(frame.Show.Touch(frame.Touches))
	}
	if d.night > 0 && !frame.Dark {
		d.answerNight(frame)
	}
	d.warn(frame)
	return frame.Show != nil && !frame.Show.Paused
}

func (d *Dialogue) caption(cue narrator.Cue) {
	if cue != d.said && cue.Kind == narrator.Say {
		d.said = cue
		fmt.Fprintln(d.Stderr, "  "+words.Line(cmp.Or(cue.Caption, cue.Text)))
	}
}

// touch tells a helper when to tap a shoulder.
func (d *Dialogue) touch(t *show.Touch) {
	if t != nil && t.At != d.touched {
		d.touched = t.At
		fmt.Fprintln(d.Stderr, "  "+d.spell(say("%s (%s)", t.Helper, t.Means)))
	}
}

func (d *Dialogue) answerNight(frame session.Frame) {
	if frame.Question.ID == menu.Interrupted && frame.Round == d.night {
		d.refuse("the night did not finish. " + strings.Join(d.unsaid(frame.Question.Notices), "; "))
	} else {
		d.ok(string(host.Dusk))
	}
	d.night = 0
	d.prompt(frame)
}

func (d *Dialogue) answer(line string) (quit bool) {
	whole := game.Verb(words.Fold(line))
	verb, rest := game.Cut(line)
	switch {
	case whole == "" || whole[0] == '#':
	case whole == host.Quit || whole == "exit":
		d.ok(string(host.Quit))
		return true
	case queries[whole] != nil:
		d.look(whole)
	case verb == host.Turns:
		d.compare(rest)
	default:
		d.carryOut(line)
	}
	return false
}

// carryOut leaves a night's answer until it has been played.
func (d *Dialogue) carryOut(command string) {
	before := d.frame()
	reply, err := d.Host.Do(command)
	if err != nil {
		d.refuse(d.english().Explain(err))
		return
	}
	frame := d.frame()
	if frame.Dark && !before.Dark {
		d.night = frame.Round
	} else {
		d.ok(reply.Text)
		d.print(binned(reply.Binned)...)
		d.print(news(before, frame)...)
	}
	d.lead = nil
	d.warn(frame)
	if d.night == 0 {
		d.prompt(frame)
	} else if frame.Dark && frame.Question.ID != "" {
		fmt.Fprintln(d.Stderr, "  "+d.spell(frame.Question.Text))
	}
}

// compare says what another table's sheet would change, and changes nothing.
func (d *Dialogue) compare(sheet string) {
	q, err := menu.Ask(d.Host.Snapshot(), menu.Offering(sheet))
	if err != nil {
		d.refuse(d.english().Explain(err))
		return
	}
	d.ok(string(host.Turns))
	d.detail = nil
	d.prompt(session.Frame{Question: q})
}
