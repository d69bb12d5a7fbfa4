// Package studio is the front end for making a narrator in a browser. It is
// plain Go, so that a computer and a phone offer the same one.
//
// A page draws a [Frame] and sends back the [Tap] of one of its choices. A tap
// names the [Place] that it is for, so the studio remembers nothing about a page.
package studio

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"time"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/speech"
	"deceivers/internal/evening/host"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
)

var (
	say      = phrase.New
	verbatim = phrase.Verbatim
)

var errCannot = problem.NotNow.Errorf("that cannot be done here")

// A Studio makes packs, with what a computer or a phone hands it. It is safe for concurrent use.
type Studio struct {
	// Drafts lists the packs being made, and Open reads one afresh.
	Drafts func() []string
	Open   func(draft string) (*edit.Folder, error)
	// Forget is set where Open keeps a draft's files in memory, and drops them.
	Forget func()

	// Start makes a draft in Folder. They are not set where there is just one draft.
	Start  func(name, extends string) (draft string, err error)
	Folder string
	// BuiltIn has the packs to start from.
	BuiltIn pack.Reader
	// Narrators has the copies that games play with.
	Narrators Narrators
	// Bin takes whatever is deleted or replaced.
	Bin store.Bin
	// Postpone is set where a copy takes too long to make after each take. It is told which draft's
	// is waiting, or "", so that [Studio.UpdateCopy] can make it if the studio is closed first.
	Postpone func(draft string)
	// Table is the host behind the studio, or nil.
	Table *host.Host

	Decode         audio.Decoder
	Rate           int // that clips are kept at
	LongestReading time.Duration

	// Speech is nil on a site that was built without an engine.
	Speech speech.Engines

	mu       sync.Mutex // one writer of a folder
	shown    *openDraft
	speaking *speaking
}

// A Reply is a file to play or save, or else the frame to draw.
type Reply struct {
	Frame Frame
	File  []byte
	Type  string // of the file
}

// A job is the answering of one tap.
type job struct {
	studio *Studio
	ctx    context.Context
	tap    Tap
	file   audio.File

	// An action may change these.
	place Place
	draft *openDraft // the place's, if it has one
	told  []Notice
	then  *Choice

	reading string // the ID of the long recording, once its cuts have been read
}

// Do carries out a tap, with the file that came with it.
func (s *Studio) Do(ctx context.Context, tap Tap, file audio.File) (Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()

	j := &job{studio: s, ctx: ctx, tap: tap, file: file, place: tap.withScreen()}
	reply, err := j.answer()
	return reply, withoutSource(err)
}

// Answer is Do for a server, which knows neither a tap nor a frame: both are JSON.
func (s *Studio) Answer(ctx context.Context, tap []byte, file audio.File) (body []byte, mediaType string, _ error) {
	var asked Tap
	if err := json.Unmarshal(tap, &asked); err != nil {
		return nil, "", problem.BadInput.Errorf("the request is not the JSON that was expected: %w", err)
	}
	reply, err := s.Do(ctx, asked, file)
	if err != nil || reply.File != nil {
		return reply.File, reply.Type, err
	}
	body, err = json.Marshal(reply.Frame)
	return body, "application/json", err
}

func (j *job) answer() (Reply, error) {
	s := j.studio
	if j.tap.Do == SpeakOn {
		return j.speakOn()
	}
	if err := j.findDraft(); err != nil {
		return Reply{}, err
	}
	if j.tap.Do == SpeakNext {
		return j.speakNext()
	}
	s.speaking = nil
	if err := j.keepTyped(); err != nil {
		return Reply{}, err
	}
	if j.tap.Reopen {
		s.forget()
	}
	switch j.tap.Do {
	case Look:
		return j.look()
	case KeepTyped:
		return Reply{}, nil
	case Start:
		return j.change((*job).start)
	case StartFromZip:
		return j.change((*job).startFromZip)
	case BringBackDraft:
		return j.change((*job).bringBackDraft)
	}
	return j.act()
}

func (s *Studio) hasOneDraft() bool { return s.Start == nil }

// look shows the place. A draft that cannot be read leads to the list of them, which has the way out.
func (j *job) look() (Reply, error) {
	if err := j.studio.show(j.place.Draft); err != nil {
		if j.studio.hasOneDraft() {
			return Reply{}, err
		}
		j.complain(err)
	}
	j.draft = j.studio.shown
	return j.frame(j.question()), nil
}

// act carries out an action on a draft, as that is now.
func (j *job) act() (Reply, error) {
	if j.place.Draft == "" {
		return Reply{}, errCannot
	}
	draft, err := j.studio.read(j.place.Draft)
	if err != nil {
		return Reply{}, err
	}
	j.draft = draft
	reply, err := j.carryOut()
	if j.tap.Do.bringsWork() || !isGone(err) {
		return reply, err
	}
	j.then = nil
	j.studio.shown = nil
	j.complain(err)
	return j.look()
}

func (j *job) carryOut() (Reply, error) {
	if reply, found := replies[j.tap.Do]; found {
		return reply(j)
	}
	if action, found := changes[j.tap.Do]; found {
		return j.change(action)
	}
	return Reply{}, errCannot
}

var errGone = problem.Stale.Errorf("that has been changed or removed on another page, so nothing was done")

// isGone reports that what a tap was about is no longer there. Its screen must not stay as it is.
func isGone(err error) bool {
	code := problem.CodeOf(err)
	return code == problem.Stale || code == problem.NotFound
}

// change carries out an action that may write, even if it fails, and shows what has come of it.
func (j *job) change(action func(*job) error) (Reply, error) {
	j.studio.shown = nil
	if err := action(j); err != nil {
		return Reply{}, err
	}
	j.tellWhatWent()
	return j.look()
}

func (j *job) tell(text phrase.Phrase) { j.told = append(j.told, Notice{Text: text}) }

// complain tells of an error beside a frame.
func (j *job) complain(err error) {
	j.told = append(j.told, Notice{Text: phrase.Of(withoutSource(err)), Problem: true})
}

// menus are in the page's language, or else the draft's.
func (j *job) menus() languages.Menus {
	if j.draft == nil {
		return languages.For(j.tap.Menus)
	}
	return languages.For(cmp.Or(j.tap.Menus, j.draft.Pack.Language))
}

func (j *job) inMenus(text phrase.Phrase) string { return text.In(j.menus().Language) }

// frame is what the page shows next, in its language.
func (j *job) frame(question Question) Reply {
	menus := j.menus()
	question.Parts.Key = j.place.key()
	question.Then = j.then
	frame := Frame{
		Menus:    menus.Tag,
		Place:    j.place,
		Told:     j.told,
		Question: question,
		Words:    pageWords,
	}
	return Reply{Frame: phrase.Translate(menus.Language, frame)}
}

// question asks about the place. If what the place names is gone, it moves to the draft's own screen.
func (j *job) question() Question {
	if j.draft == nil {
		j.place = Place{Screen: DraftsScreen}
		return j.draftsQuestion()
	}
	if ask, found := questions[j.place.Screen]; found {
		if question, exists := ask(j); exists {
			question.Parts.Back = cmp.Or(question.Parts.Back, new(j.allLines("")))
			question.Notices = append(question.Notices, j.passOnChanges()...)
			return question
		}
	}
	j.place = j.packPlace(j.place.Unfolded)
	return j.packQuestion()
}

// questions has the screens inside a draft. Each reports whether it has anything to ask about.
var questions = map[ID]func(*job) (Question, bool){
	TakeScreen:       (*job).takeQuestion,
	ReadingScreen:    (*job).readingQuestion,
	CutsScreen:       (*job).cutsQuestion,
	ReviewScreen:     (*job).reviewQuestion,
	RolesScreen:      (*job).rolesQuestion,
	RoleScreen:       (*job).roleQuestion,
	RenameScreen:     (*job).renameQuestion,
	PlayersScreen:    (*job).playersQuestion,
	VoiceScreen:      (*job).voiceQuestion,
	SoundsScreen:     (*job).soundsQuestion,
	SoundScreen:      (*job).soundQuestion,
	SureToRemoveRole: (*job).sureToRemoveRole,
	SureToDropVoice:  (*job).sureToDropVoice,
	SureToDelete:     (*job).sureToDelete,
}
