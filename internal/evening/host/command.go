package host

import "deceivers/internal/evening/game"

// A Command is something for the host to do. A menu makes it from values, and only [Line] reads text.
type Command struct {
	text string
	plan func(from Snapshot) (action, error)
}

// String spells the command as it could be typed.
func (c Command) String() string { return c.text }

// IsZero reports whether there is no command.
func (c Command) IsZero() bool { return c.plan == nil }

// Line is a command as it was typed.
func Line(typed string) Command {
	return Command{text: typed, plan: func(from Snapshot) (action, error) { return plan(from, typed) }}
}

// Enter puts an entry in the open game.
func Enter(entry game.Entry) Command {
	act := func(e *evening) (result, error) { return e.enter(entry) }
	return Command{text: entry.String(), plan: func(Snapshot) (action, error) { return act, nil }}
}
