package phone

import "context"

// postponedFile names the draft whose changes the games are yet to get, if there is one.
const postponedFile = "postponed"

func (a *App) postponed() string {
	draft, _ := a.files.Read(postponedFile, 1<<10) // there is none at first
	return string(draft)
}

func (a *App) notePostponed(draft string) {
	if a.postponed() != draft {
		_ = a.files.Write(postponedFile, 0o600, []byte(draft)) // the draft's own screen would still do it
	}
}

// updatePostponed is for a studio that was closed in the middle of its work.
func (a *App) updatePostponed() error {
	draft := a.postponed()
	if draft == "" {
		return nil
	}
	a.notePostponed("") // first, so that a draft which kills the worker does so only once
	err := a.Studio.UpdateCopy(context.Background(), draft)
	if err != nil {
		a.notePostponed(draft)
	}
	return err
}
