package studio

import "deceivers/internal/pack"

// A Tap is what a page sends: a choice's own, with what only the page knows.
//
// A page stores the tap of a recording until that is delivered, and may have done so under an
// earlier release. So do, draft, take, text and part keep their names and their meaning.
type Tap struct {
	Do Action `json:"do"`
	Place

	Text string `json:"text,omitempty"` // the words that were on the screen while a take was recorded

	// A stretch of the long recording, in seconds, and the line that it is for.
	Line  string  `json:"line,omitempty"`
	Start float64 `json:"start,omitempty"`
	End   float64 `json:"end,omitempty"`

	// The page adds these.
	Fields   map[string]string `json:"fields,omitempty"`   // of a form, by name
	Menus    string            `json:"menus,omitempty"`    // its language; without one, it gets the draft's
	Leavable bool              `json:"leavable,omitempty"` // there is a game behind the studio
}

// An Action is what a Tap does.
type Action string

// The actions.
const (
	Look   Action = "look"   // shows the place, with the draft as it was last read
	Reopen Action = "reopen" // reads it first, since its files may have been changed by hand
	Leave  Action = "leave"  // is the page's to do, and is never sent

	Start     Action = "start"
	Delete    Action = "delete"
	Rename    Action = "rename"
	AddRole   Action = "add-role"
	Voice     Action = "voice"
	Play      Action = "play"
	Zip       Action = "zip"
	HearNight Action = "hear-night"

	Record   Action = "record"
	Swap     Action = "swap"
	Reword   Action = "reword"
	HearTake Action = "hear-take"

	Split       Action = "split"
	HearCut     Action = "hear-cut"
	MoveCut     Action = "move-cut"
	AcceptCut   Action = "accept-cut"
	KeepCuts    Action = "keep-cuts"    // of the lines that nobody has recorded
	ReplaceCuts Action = "replace-cuts" // keeps the others too
	DropCuts    Action = "drop-cuts"
)

// changes are the actions on a draft that are answered with a frame.
var changes = map[Action]func(*job) error{
	Delete:      (*job).deleteDraft,
	Rename:      (*job).renameRole,
	AddRole:     (*job).addRole,
	Voice:       (*job).voice,
	Play:        (*job).play,
	Record:      (*job).record,
	Swap:        (*job).swap,
	Reword:      (*job).reword,
	Split:       (*job).split,
	MoveCut:     (*job).moveCut,
	AcceptCut:   (*job).setCut,
	KeepCuts:    (*job).keepCuts,
	ReplaceCuts: (*job).keepCuts,
	DropCuts:    (*job).dropCuts,
}

// fileActions are those that are answered with a file. They change nothing.
var fileActions = map[Action]func(*job) (Reply, error){
	Zip:       (*job).zip,
	HearNight: (*job).hearNight,
	HearTake:  (*job).hearTake,
	HearCut:   (*job).hearCut,
}

// A Place says which screen is open. A page keeps it over a reload.
type Place struct {
	Screen   ID        `json:"screen,omitempty"`
	Draft    string    `json:"draft,omitempty"`
	Unfolded string    `json:"unfolded,omitempty"` // the section of the pack's screen
	Take     string    `json:"take,omitempty"`     // by name
	Part     pack.Part `json:"part,omitempty"`     // that is being read aloud
	Cut      string    `json:"cut,omitempty"`      // the line whose cut is being corrected

	// Cuts is only read. It is how an earlier release, which named no screen, stored CutsScreen.
	Cuts bool `json:"cuts,omitempty"`
}

// withScreen works out the screen of a place that names none.
func (p Place) withScreen() Place {
	switch {
	case p.Screen != "":
	case p.Take != "":
		p.Screen = TakeScreen
	case p.Cuts:
		p.Screen = CutsScreen
	case p.Part != "":
		p.Screen = ReadingScreen
	default:
		p.Screen = PackScreen
	}
	p.Cuts = false
	return p
}

// key leaves out what only unfolds a part of the same screen.
func (p Place) key() string {
	return string(p.Screen) + "/" + p.Draft + "/" + p.Take + "/" + string(p.Part)
}

// at returns the place of one of the draft's screens.
func (j *job) at(screen ID) Place { return Place{Screen: screen, Draft: j.place.Draft} }
