package studio

import (
	"slices"
	"sync"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
)

// An openDraft is a draft as it was read. Reading and checking one takes a
// phone a second or so, which is too long to spend on every move between screens.
type openDraft struct {
	*edit.Folder
	name   string
	faults func() *faults
	voice  func() (pack.Voice, error)
	copied func() copyState

	script     func() *scripting.Script
	sentences  func() map[string][]scripting.Sentence // by line
	firstTakes func() map[string]pack.Take            // likewise
}

// findDraft leaves the place with a draft that exists, or with none.
// Work that was meant for a draft that is gone is refused, so that the page keeps it.
func (j *job) findDraft() error {
	drafts := j.studio.Drafts()
	if j.place.Draft != "" && !slices.Contains(drafts, j.place.Draft) {
		gone := problem.NotFound.Errorf("the narrator %s is no longer in the studio", words.Titled(j.place.Draft))
		if j.tap.Do.bringsWork() {
			return gone
		}
		if !j.tap.Reopen {
			j.complain(gone)
			j.tap.Do = Look
		}
		j.tap.Typed = nil // the page keeps them, since the answer is about no such draft
		j.place = Place{Screen: DraftsScreen}
	}
	if j.place.Draft == "" && j.studio.hasOneDraft() {
		j.place.Draft = drafts[0]
	}
	return nil
}

// read returns a draft as it is now.
func (s *Studio) read(name string) (*openDraft, error) {
	folder, err := s.Open(name)
	if err != nil {
		return nil, err
	}
	_ = gatherReading(folder) // it is tried again the next time, and must not keep the draft shut
	script := sync.OnceValue(func() *scripting.Script { return scriptOf(folder.Pack) })
	return &openDraft{
		Folder: folder,
		name:   name,
		faults: sync.OnceValue(func() *faults { return faultsOf(folder.Pack, name) }),
		voice:  sync.OnceValues(func() (pack.Voice, error) { return s.voiceFor(folder.Pack) }),
		copied: sync.OnceValue(func() copyState { return s.copyOf(folder) }),

		script:     script,
		sentences:  sync.OnceValue(func() map[string][]scripting.Sentence { return sentencesByLine(script()) }),
		firstTakes: sync.OnceValue(func() map[string]pack.Take { return firstTakes(folder.Pack) }),
	}, nil
}

// scriptOf gives the inherited one while the pack's own has a fault, so that there is still something to show.
func scriptOf(p *pack.Pack) *scripting.Script {
	script, err := p.Script()
	if err != nil {
		script, _ = p.Base.Script() // it is built in
	}
	return script
}

func firstTakes(p *pack.Pack) map[string]pack.Take {
	first := map[string]pack.Take{}
	for _, t := range slices.Backward(p.AllTakes()) {
		first[t.Line] = t
	}
	return first
}

// forget has the next screen made from the files as they are now.
func (s *Studio) forget() {
	s.shown = nil
	if s.Forget != nil {
		s.Forget()
	}
}

// show makes a draft the one that screens are made from, and reads it unless it is that already.
func (s *Studio) show(name string) (err error) {
	if s.shown != nil && s.shown.name == name {
		return nil
	}
	s.shown = nil
	if name != "" {
		s.shown, err = s.read(name)
	}
	return err
}
