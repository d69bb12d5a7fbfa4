// Package screen has what every screen is made of: a question with its choices, and the tap that answers it.
// The game, the studio and "Check this phone" all speak it, and one set of the page's components draws it.
//
// Each has its own choice, C, which embeds [Choice] and adds what choosing it does.
package screen

import "deceivers/internal/phrase"

// A Question is the one thing that a screen asks. A front end lays it out as it sees fit.
type Question[I ~string, C, P any] struct {
	ID      I               `json:"id"`             // tells a program which it is; the words are only for people
	Lead    []phrase.Phrase `json:"lead,omitempty"` // comes before it, such as what has just happened
	Text    phrase.Phrase   `json:"text"`
	Detail  []phrase.Phrase `json:"detail,omitempty"`
	Notices []Notice[C]     `json:"notices,omitempty"`

	Rows    []Row[C]  `json:"rows,omitempty"`
	Forms   []Form[C] `json:"forms,omitempty"`
	Choices []C       `json:"choices,omitempty"`
	// Then is chosen by the page itself, once it has drawn the question.
	Then *C `json:"then,omitempty"`

	// These are for a keyboard.
	Selected int           `json:"-"` // the choice to start on
	Hint     phrase.Phrase `json:"-"` // how to answer by typing

	// Parts are what only some screens have, such as the seats' marks or a recorder.
	Parts P `json:"parts"`
}

// A Choice is a button.
type Choice struct {
	// ID is its own in a frame, and tells the same button from one frame to the next.
	// The studio remembers no frame, so its choices have none, and carry their whole tap.
	ID    string        `json:"id"`
	Label phrase.Phrase `json:"label"`

	Primary  bool `json:"primary,omitempty"`  // it is the answer that most give
	Quiet    bool `json:"quiet,omitempty"`    // it is hardly wanted
	Current  bool `json:"current,omitempty"`  // it is what has been chosen
	Disabled bool `json:"disabled,omitempty"` // it only keeps its place, so that the others do not move
}

// A Notice is news, or something to mend.
type Notice[C any] struct {
	ID      int           `json:"id,omitempty"` // tells one that lasts for several frames from a new one
	Text    phrase.Phrase `json:"text"`
	Problem bool          `json:"problem,omitempty"`
	Mend    *C            `json:"mend,omitempty"` // leads to where that is done
}

// A Tap is one thing that a person did. Whoever takes it embeds it, and adds which screen it was done on.
type Tap struct {
	Choice string            `json:"choice,omitempty"` // its ID
	Text   string            `json:"text,omitempty"`   // what was in the screen's own field, though not yet entered
	Fields map[string]string `json:"fields,omitempty"` // of a form with several, by name
	Back   bool              `json:"back,omitempty"`
	// Reopen is from a page that has just opened, and asks for what was left there.
	Reopen bool `json:"reopen,omitempty"`
}
