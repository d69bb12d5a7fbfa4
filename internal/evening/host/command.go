package host

import (
	"fmt"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/store"
)

// A Command is something for the host to do. A menu makes it from values, and only [Line] reads one from text.
type Command struct {
	text string
	plan planner
	echo string // follows the verb in the answer to a typed command, where that is not just what was typed
}

// String spells the command as it could be typed.
func (c Command) String() string { return c.text }

// IsZero reports whether there is no command.
func (c Command) IsZero() bool { return c.plan == nil }

// command is spelled by its verb and the words after that.
func command(plan planner, verb game.Verb, rest ...any) Command {
	return Command{text: strings.TrimSpace(fmt.Sprintln(append([]any{verb}, rest...)...)), plan: plan}
}

// quick is the planner of a change that has no slow work.
func quick(do change) planner { return planned(do.action()) }

func planned(act action) planner {
	return func(Snapshot) (action, error) { return act, nil }
}

// A planner does a command's slow work, with no lock held.
type planner func(from Snapshot) (action, error)

// An action is the rest of the command. It runs under the lock.
type action func(*evening) (result, error)

// A change is an action that has nothing to say.
type change func(*evening) error

func (c change) action() action {
	return func(e *evening) (result, error) { return result{}, c(e) }
}

// A result is what an action did.
type result struct {
	text     string        // to answer with
	told     phrase.Phrase // for the moderator
	audience Audience      // who may hear that something changed

	binned    []store.Binned // what it put in the bin
	corrected correction
	reread    bool // it may have changed the saved games or the narrator's files
}

// binning is the result of a command that may have put a thing in the bin.
func binning(thing store.Binned) result {
	if thing.IsZero() {
		return result{}
	}
	return result{binned: []store.Binned{thing}}
}
