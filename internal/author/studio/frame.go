package studio

import (
	"deceivers/internal/author/split"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
)

// A Frame is all that the studio's page shows.
type Frame struct {
	Menus    string    `json:"menus"` // the language that it is in
	Place    Place     `json:"place"`
	Told     []Notice  `json:"told,omitempty"` // what came of the tap
	Question Question  `json:"question"`
	Words    PageWords `json:"words"`
}

// An ID tells a program which question it has. The words are only for people.
type ID string

// The questions.
const (
	DraftsScreen  ID = "drafts"  // the narrators being made
	PackScreen    ID = "pack"    // one of them, with all of its lines
	TakeScreen    ID = "take"    // one thing to record
	ReadingScreen ID = "reading" // a part's lines, to read aloud in one go
	CutsScreen    ID = "cuts"    // where those lines were found
	ReviewScreen  ID = "review"  // one of those that is unsure

	RolesScreen   ID = "roles"   // all of them, and renaming
	RoleScreen    ID = "role"    // one: its picture and its turn
	RenameScreen  ID = "rename"  // what a new name would do to the lines
	PlayersScreen ID = "players" // the names that it is to say
	VoiceScreen   ID = "voice"   // the synthetic one, and its spellings
	SpeakScreen   ID = "speak"   // how far that has got
	SoundsScreen  ID = "sounds"  // the place and the music
	SoundScreen   ID = "sound"   // one recording for those

	// These come before a loss that the bin cannot take back.
	SureToRemoveRole ID = "sure-to-remove-role"
	SureToDropVoice  ID = "sure-to-drop-voice"
	SureToDelete     ID = "sure-to-delete"
)

// A Question is one screen. Its Then plays what the tap has made.
type Question screen.Question[ID, Choice, Parts]

type (
	// A Notice is news, or something to mend.
	Notice = screen.Notice[Choice]
	// A Row is some choices that belong together.
	Row = screen.Row[Choice]
	// A Form whose ID names a take has its words. What is typed there is sent at once,
	// and with any tap, as [Tap.Typed].
	Form = screen.Form[Choice]
)

// Parts are what only the studio's questions have. Which of them one has depends on its ID.
type Parts struct {
	// Key stays the same for as long as the screen is about the same thing.
	Key      string `json:"key"`
	Language string `json:"language,omitempty"` // of the pack's own words

	Back     *Choice   `json:"back,omitempty"` // for the browser's own button
	Progress *Progress `json:"progress,omitempty"`

	Steps     []Choice  `json:"steps,omitempty"` // to the screens beside this one
	Recorder  *Recorder `json:"recorder,omitempty"`
	Upload    *Upload   `json:"upload,omitempty"`
	Sections  []Section `json:"sections,omitempty"`
	Reading   []string  `json:"reading,omitempty"` // the lines to read aloud
	Cuts      []Cut     `json:"cuts,omitempty"`
	Takes     []Take    `json:"takes,omitempty"`
	Card      *Card     `json:"card,omitempty"`
	Sentences []string  `json:"sentences,omitempty"` // that a take is a part of
	Footer    []Choice  `json:"footer,omitempty"`
}

// Progress is so many done, of all.
type Progress struct {
	Done int `json:"done"`
	Of   int `json:"of"`
}

// A Choice carries the tap to send for it.
type Choice struct {
	screen.Choice
	Tap Tap `json:"tap"`

	// Where the tap is answered with a file, that is saved under SaveAs, or else played.
	SaveAs string `json:"saveAs,omitempty"`
	Long   bool   `json:"long,omitempty"` // so it is played with controls

	// Speaks says that the tap runs the speech engine, which a site has to fetch first. It can be stopped.
	Speaks bool `json:"speaks,omitempty"`
}

// A Recorder takes a recording from the microphone or from a file, and sends it with its tap.
type Recorder struct {
	Tap       Tap           `json:"tap"`
	StopAfter float64       `json:"stopAfter"`        // seconds
	Largest   int           `json:"largest"`          // file, in bytes
	Longest   float64       `json:"longest"`          // file, in seconds
	TooLong   phrase.Phrase `json:"tooLong"`          // refuses a longer one
	Rate      int           `json:"rate"`             // to decode a file at
	Waiting   phrase.Phrase `json:"waiting,omitzero"` // to show until the tap is answered

	OnlyFiles bool `json:"onlyFiles,omitempty"`
	// With Prompts, the microphone's recording is of those, one at a time, and is sent with Marked.
	Prompts []split.Line `json:"prompts,omitempty"`
	Marked  *Tap         `json:"marked,omitempty"`
}

// An Upload is a choice that asks for a zip, and sends it with its tap.
type Upload struct {
	Choice  Choice `json:"choice"`
	Largest int    `json:"largest"` // in bytes
}

// A Section is a part of the pack's screen that folds away.
type Section struct {
	Title    phrase.Phrase `json:"title"`
	Unfolded bool          `json:"unfolded,omitempty"`
	Place    Place         `json:"place"` // to keep when it is unfolded
	Choices  []Choice      `json:"choices,omitempty"`
	Takes    []Take        `json:"takes,omitempty"`
}

// A Take is one thing to record, in a list.
type Take struct {
	Open    Choice        `json:"open"` // its label is the take's words
	State   phrase.Phrase `json:"state"`
	Done    bool          `json:"done,omitempty"`
	Notices []Notice      `json:"notices,omitempty"`
}

// A Cut is where one line was found in a long recording.
type Cut struct {
	Line    string        `json:"line"`
	Words   string        `json:"words"`
	Doubt   phrase.Phrase `json:"doubt,omitzero"`
	Times   string        `json:"times,omitempty"` // where there is no doubt
	Choices []Choice      `json:"choices,omitempty"`
	Rows    []Row         `json:"rows,omitempty"` // while it is being corrected
}

// choice does something at a place.
func choice(label phrase.Phrase, do Action, at Place) Choice {
	return Choice{Choice: screen.Choice{Label: label}, Tap: Tap{Do: do, Place: at}}
}

func (c Choice) asPrimary() Choice {
	c.Primary = true
	return c
}

func (c Choice) speaking() Choice {
	c.Speaks = true
	return c
}

// with carries a value, such as a voice's name.
func (c Choice) with(value string) Choice {
	c.Tap.Value = value
	return c
}

// of says which thing the choice is about. See [Tap.Of].
func (c Choice) of(subject string) Choice {
	c.Tap.Of = subject
	return c
}

func (q *Question) explain(hint phrase.Phrase) { q.Detail = append(q.Detail, hint) }

func (q *Question) offer(choices ...Choice) { q.Choices = append(q.Choices, choices...) }

// leaving is the way back to the game, if there is one.
func (j *job) leaving() *Choice {
	if !j.tap.Leavable {
		return nil
	}
	return new(choice(say("Leave the studio"), Leave, Place{}))
}

// offered is a list of none or one.
func offered(c *Choice) []Choice {
	if c == nil {
		return nil
	}
	return []Choice{*c}
}

// inside is a screen with a way back to the pack's.
func (j *job) inside(id ID, title, hint phrase.Phrase) Question {
	j.place = j.at(id)
	parts := Parts{Language: j.draft.Pack.Language, Steps: []Choice{j.allLines("")}}
	return Question{ID: id, Text: title, Detail: []phrase.Phrase{hint}, Parts: parts}
}

// sureToRemove asks before something that the studio cannot bring back. No leads back to a place.
func sureToRemove(id ID, title phrase.Phrase, back Place, yes Choice) Question {
	no := choice(say("No, keep it"), Look, back).asPrimary()
	return Question{ID: id, Text: title, Choices: []Choice{no, yes}, Parts: Parts{Back: &no}}
}
