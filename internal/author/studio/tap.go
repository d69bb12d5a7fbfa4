package studio

import (
	"cmp"
	"fmt"
	"slices"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
	"deceivers/internal/screen"
	"deceivers/rules"
)

// A Tap is what a page sends: a choice's own, with what only the page knows. Its Text is the words that were
// on the screen while a take was recorded. Reopen reads the draft afresh, since it may have been changed by hand.
//
// A page stores the tap of a recording until that is delivered, and may have done so under an
// earlier release. So do, draft, take, text and part keep their names and their meaning.
type Tap struct {
	screen.Tap
	Do Action `json:"do"`
	Place

	// A stretch of the long recording, in seconds, and the line that it is for.
	Line  string  `json:"line,omitempty"`
	Start float64 `json:"start,omitempty"`
	End   float64 `json:"end,omitempty"`

	Value string `json:"value,omitempty"` // which voice, word, role or file
	// Of tells the thing that was on the screen from another that has since taken its name or its place.
	Of   string `json:"of,omitempty"`
	Undo *Undo  `json:"undo,omitempty"`

	// The page adds these.
	Typed    *Typed `json:"typed,omitempty"`
	Marks    []Mark `json:"marks,omitempty"`
	Menus    string `json:"menus,omitempty"`    // its language; without one, it gets the draft's
	Leavable bool   `json:"leavable,omitempty"` // there is a game behind the studio
}

// Typed is new words for a take that were not saved yet.
type Typed struct {
	Take  string `json:"take"`
	Words string `json:"words"`
	// Over has the words that the page knew the take to have. Any others were written elsewhere meanwhile.
	Over []string `json:"over,omitempty"`
	// Left says that a page was closed before it could send them, so they are older than any such others.
	Left bool `json:"left,omitempty"`
}

// A Mark is where a reader's taps put a line in a recording, in seconds.
type Mark struct {
	Line  string  `json:"line"`
	Start float64 `json:"start"`
	End   float64 `json:"end"`
}

// An Action is what a Tap does.
type Action string

// The actions.
const (
	Look  Action = "look"  // shows the place, with the draft as it was last read
	Leave Action = "leave" // is the page's to do, and is never sent

	Start         Action = "start"
	StartFromZip  Action = "start-from-zip"
	Delete        Action = "delete"
	DeleteForGood Action = "delete-for-good"
	Play          Action = "play"
	Zip           Action = "zip"
	HearNight     Action = "hear-night"

	BringBack      Action = "bring-back"
	BringBackDraft Action = "bring-back-draft"

	TryRename    Action = "try-rename"
	Rename       Action = "rename"
	SaveRole     Action = "save-role"
	HearTurn     Action = "hear-turn"
	SetDrawing   Action = "set-drawing"
	KeepPicture  Action = "keep-picture"
	RemoveRole   Action = "remove-role"
	AddPlayers   Action = "add-players"
	RemovePlayer Action = "remove-player"

	Speak        Action = "speak" // all that is due
	SpeakNext    Action = "speak-next"
	SpeakOn      Action = "speak-on" // from the game's page, which shows nothing of it
	SpeakTake    Action = "speak-take"
	HearVoice    Action = "hear-voice"
	SetVoice     Action = "set-voice"
	SayAs        Action = "say-as"
	DropSpelling Action = "drop-spelling"

	SetPlace    Action = "set-place"
	KeepSound   Action = "keep-sound"
	HearSound   Action = "hear-sound"
	RemoveSound Action = "remove-sound"

	Record   Action = "record"
	Swap     Action = "swap"
	Reword   Action = "reword"
	HearTake Action = "hear-take"

	KeepTyped   Action = "keep-typed" // does no more, and is answered with an empty frame
	UseWords    Action = "use-words"
	ForgetWords Action = "forget-words"

	CutByTaps Action = "cut-by-taps"
	Split     Action = "split"
	CheckCuts Action = "check-cuts"
	HearCut   Action = "hear-cut"
	MoveCut   Action = "move-cut"
	AcceptCut Action = "accept-cut"
	KeepCuts  Action = "keep-cuts"
	DropCuts  Action = "drop-cuts"
)

// bringsWork reports an action that comes with a recording or with words. If those cannot be kept it is refused,
// so that the page still has them.
func (a Action) bringsWork() bool {
	return slices.Contains([]Action{Record, Split, CutByTaps, KeepSound, KeepTyped}, a)
}

// changes are the actions on a draft that are answered with a frame.
var changes = map[Action]func(*job) error{
	Delete:        (*job).deleteDraft,
	TryRename:     (*job).tryRename,
	Rename:        (*job).rename,
	SaveRole:      (*job).saveRole,
	SetDrawing:    (*job).setDrawing,
	KeepPicture:   (*job).keepPicture,
	RemoveRole:    (*job).removeRole,
	AddPlayers:    (*job).addPlayers,
	RemovePlayer:  (*job).removePlayer,
	SpeakTake:     (*job).speakTake,
	SetVoice:      (*job).setVoice,
	SayAs:         (*job).sayAs,
	DropSpelling:  (*job).dropSpelling,
	SetPlace:      (*job).setPlace,
	KeepSound:     (*job).keepSound,
	RemoveSound:   (*job).removeSound,
	CutByTaps:     (*job).cutByTaps,
	DeleteForGood: (*job).deleteForGood,
	BringBack:     (*job).bringBack,
	UseWords:      (*job).useWords,
	ForgetWords:   (*job).forgetWords,
	Play:          (*job).play,
	Record:        (*job).record,
	Swap:          (*job).swap,
	Reword:        (*job).reword,
	Split:         (*job).split,
	CheckCuts:     (*job).checkCuts,
	MoveCut:       (*job).moveCut,
	AcceptCut:     (*job).acceptCut,
	KeepCuts:      (*job).keepCuts,
	DropCuts:      (*job).dropCuts,
}

// replies are those that change nothing. Most are answered with a file.
var replies = map[Action]func(*job) (Reply, error){
	Zip:       (*job).zip,
	HearNight: (*job).hearNight,
	HearTurn:  (*job).hearTurn,
	HearTake:  (*job).hearTake,
	HearCut:   (*job).hearCut,
	HearVoice: (*job).hearVoice,
	HearSound: (*job).hearSound,
	Speak:     (*job).startSpeaking,
}

// A Place says which screen is open. A page keeps it over a reload.
type Place struct {
	Screen   ID        `json:"screen,omitempty"`
	Draft    string    `json:"draft,omitempty"`
	Unfolded string    `json:"unfolded,omitempty"` // the section of the pack's screen
	Take     string    `json:"take,omitempty"`     // by name
	Part     pack.Part `json:"part,omitempty"`     // that is being read aloud
	Cut      string    `json:"cut,omitempty"`      // the line whose cut is being corrected

	Rename edit.Rename  `json:"rename,omitzero"`
	Role   rules.RoleID `json:"role,omitempty"`
	Piece  pack.Piece   `json:"piece,omitempty"` // of the music; none for the place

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
// A page stores typed words under it, and reads a take's place from it, so its form never changes.
func (p Place) key() string {
	subject := cmp.Or(p.Take, string(p.Role))
	return fmt.Sprint(p.Screen, "/", p.Draft, "/", subject, "/", p.Part, "/", p.Piece, "/", p.Rename)
}

// at returns the place of one of the draft's screens.
func (j *job) at(id ID) Place { return Place{Screen: id, Draft: j.place.Draft} }
