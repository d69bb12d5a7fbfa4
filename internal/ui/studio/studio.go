// Package studio is the front end for making a narrator in a browser. It is
// plain Go, so that a computer and a phone offer the same one.
package studio

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/pack/edit"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A Workshop is where packs are made, and what its home can do with them.
type Workshop struct {
	// Drafts lists the packs being made, and Open reads one afresh.
	Drafts func() []string
	Open   func(draft string) (*edit.Folder, error)

	Decode         audio.Decoder
	Rate           int // that clips are kept at
	LongestReading time.Duration

	// Start and Drop are nil where there is just one draft, and Voice where there is no engine to run.
	Start func(name, extends string) (draft string, err error)
	Drop  func(draft string) error
	Voice func(ctx context.Context, draft string) error
	Play  func(ctx context.Context, p *pack.Pack) (told phrase.Phrase, err error)

	BuiltIn pack.Reader // of the packs to start from
	// Narrators lists all that a table can choose. Playing with a draft replaces the one of its name.
	Narrators func() []string

	mu sync.Mutex // one writer of a folder
}

// A Request is one thing that the page asks for. What it needs depends on Do.
type Request struct {
	Do    Action `json:"do"`
	Draft string `json:"draft"`
	Menus string `json:"menus"` // the page's language; without one, it gets the draft's

	Take string `json:"take"` // by name
	Text string `json:"text"` // the take's words, or a name

	Extends  string       `json:"extends"`
	Role     rules.RoleID `json:"role"`
	Side     rules.Side   `json:"side"`
	Banished rules.Effect `json:"banished"`

	Part    pack.Part `json:"part"`
	Start   float64   `json:"start"`
	End     float64   `json:"end"`
	Replace bool      `json:"replace"`
}

// An Action is what a Request does.
type Action string

// A Reply is a file to play or save, or else what the page shows next.
type Reply struct {
	View View
	File []byte
	Type string
}

// A job is a request about one draft.
type job struct {
	*Workshop
	Request
	ctx    context.Context
	folder *edit.Folder
	audio  []byte

	told []phrase.Phrase
	file Reply
}

var actions = map[Action]func(*job) error{
	"look":   func(*job) error { return nil },
	"record": onTake((*job).record),
	"swap":   onTake(func(j *job, t pack.Take) error { return j.folder.Swap(t) }),
	"reword": onTake(func(j *job, t pack.Take) error { return j.folder.Reword(t, j.Text) }),
	"hear":   onTake((*job).hear),
	"rename": func(j *job) error { return j.folder.Rename(j.Role, j.Text) },
	"add-role": func(j *job) error {
		return j.folder.AddRole(rules.Role{Name: j.Text, Side: j.Side, Banished: j.Banished})
	},
	"night": (*job).night,
	"voice": (*job).voice,
	"zip":   (*job).zip,
	"play":  (*job).play,

	"split":     (*job).split,
	"hear-cut":  (*job).hearCut,
	"move-cut":  (*job).moveCut,
	"keep-cuts": (*job).keepCuts,
	"drop-cuts": (*job).dropCuts,
}

func onTake(do func(*job, pack.Take) error) func(*job) error {
	return func(j *job) error {
		t, err := j.folder.Take(j.Take)
		if err != nil {
			return err
		}
		return do(j, t)
	}
}

var errCannot = problem.BadInput.Errorf("that cannot be done here")

// Do carries out a request, with the audio file that came with it.
func (w *Workshop) Do(ctx context.Context, r Request, audio []byte) (_ Reply, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	r, err = w.choose(r)
	if err != nil {
		return Reply{}, err
	}
	if r.Draft == "" {
		return Reply{View: w.shelf(r.Menus)}, nil
	}
	j := &job{Workshop: w, Request: r, ctx: ctx, audio: audio}
	if actions[r.Do] == nil {
		return Reply{}, errCannot
	}
	j.folder, err = w.Open(r.Draft)
	if err == nil {
		err = actions[r.Do](j)
	}
	if err != nil || j.file.File != nil {
		return j.file, err
	}
	if r.Do != "look" {
		j.folder, err = w.Open(r.Draft)
		if err != nil {
			return Reply{}, err
		}
	}
	return Reply{View: j.view().in(languages.For(cmp.Or(r.Menus, j.folder.Pack.Language)))}, nil
}

// choose starts or drops a draft, and leaves the request with one that exists, or none.
func (w *Workshop) choose(r Request) (_ Request, err error) {
	switch drafts := w.Drafts(); {
	case w.Start == nil:
		r.Draft = drafts[0]
	case r.Do == "start" && pack.Slug(r.Text) == "":
		err = problem.BadInput.Errorf("the narrator needs a name")
	case r.Do == "start" && slices.Contains(w.Narrators(), pack.Slug(r.Text)):
		err = problem.BadInput.Errorf("there is a narrator called %s already: choose another name", r.Text)
	case r.Do == "start":
		r.Do = "look"
		r.Draft, err = w.Start(words.Tidy(r.Text), r.Extends)
	case !slices.Contains(drafts, r.Draft):
		r.Draft = ""
	case r.Do == "drop":
		r.Draft, err = "", w.Drop(r.Draft)
	}
	return r, err
}

func (j *job) decode(longest time.Duration) (audio.Clip, error) {
	recording, err := j.Decode.Decode(audio.Bytes(j.audio), longest)
	if recording.Clipped {
		j.told = append(
			j.told,
			phrase.New("That was too loud, and is distorted. Move back from the microphone and record it again."),
		)
	}
	return recording.Samples, err
}

// record keeps the words that were on the screen with the clip, even if pack.yaml has changed since.
func (j *job) record(t pack.Take) error {
	speech, err := j.decode(pack.LongestClip)
	t.Words = cmp.Or(words.Line(j.Text), t.Words)
	if err != nil {
		return err
	}
	return j.folder.Keep(t, speech, j.Rate)
}

func (j *job) voice() error {
	if j.Voice == nil {
		return errCannot
	}
	return j.Voice(j.ctx, j.Draft)
}

// sound refuses a pack that could not be played, without sending its maker to a terminal.
func (j *job) sound() error {
	for _, t := range j.folder.Pack.AllTakes() {
		if t.State == pack.Missing || t.State == pack.Stale {
			return problem.BadInput.Errorf("record this line first: “%s”", t.Words)
		}
	}
	return check.Broken(j.folder.Pack, check.All(j.folder.Pack))
}

func (j *job) zip() error {
	var zipped bytes.Buffer
	err := j.sound()
	if err == nil {
		err = j.folder.Pack.Files.Zip(j.ctx, &zipped)
	}
	j.file = Reply{File: zipped.Bytes(), Type: "application/zip"}
	return err
}

func (j *job) play() error {
	if err := j.sound(); err != nil {
		return err
	}
	told, err := j.Play(j.ctx, j.folder.Pack)
	j.told = append(j.told, told)
	return err
}
