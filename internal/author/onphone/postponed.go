package onphone

import (
	"context"

	"deceivers/internal/author/studio"
	"deceivers/internal/store"
)

const postponedFile = "postponed"

// postponed remembers the draft whose changes the games are yet to get, if there is one.
type postponed struct{ notes store.Store }

func (p postponed) draft() string {
	draft, _ := p.notes.Read(postponedFile, 1<<10) // there is none at first
	return string(draft)
}

func (p postponed) note(draft string) {
	if p.draft() != draft {
		_ = p.notes.Write(postponedFile, 0o600, []byte(draft)) // the draft's own screen would still do it
	}
}

// update is for a studio that was closed in the middle of its work.
func (p postponed) update(s *studio.Studio) error {
	draft := p.draft()
	if draft == "" {
		return nil
	}
	p.note("") // first, so that a draft which kills the worker does so only once
	err := s.UpdateCopy(context.Background(), draft)
	if err != nil {
		p.note(draft)
	}
	return err
}
