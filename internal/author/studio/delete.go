package studio

import (
	"path/filepath"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// This file deletes a draft, along with the games' copy of it, and brings both back.

func (j *job) draftThing() store.Thing {
	return store.Thing{Kind: store.Draft, Name: j.draft.Pack.Name, Path: filepath.Join(j.studio.Folder, j.draft.name)}
}

// deleteDraft asks nothing, unless there is no room to put the draft in the bin.
func (j *job) deleteDraft() error {
	if j.studio.hasOneDraft() {
		return errCannot
	}
	hasCopy := j.draft.copied().isOurs()
	undo := Undo{WasInGames: hasCopy, WasNarrator: hasCopy && j.isNarrating()}
	went, err := j.putDraftInBin()
	if problem.CodeOf(err) == problem.StorageFull {
		j.place = j.at(SureToDelete)
		return nil
	}
	if err != nil {
		return err
	}
	var news []phrase.Phrase
	if hasCopy {
		news = append(news, say("%s is gone from the games too.", j.draft.Pack.Name))
	}
	j.place = Place{Screen: DraftsScreen}
	j.tellBinned(BringBackDraft, undo, went, news...)
	return nil
}

// putDraftInBin returns the draft, and after it the games' copy if that could not be made again.
func (j *job) putDraftInBin() ([]store.Binned, error) {
	isCopyDerived := j.isCopyDerived() && j.holdUps() == nil // this reads it, so it comes first
	draft, err := j.studio.Bin.Put(j.draftThing())
	if err != nil || !j.draft.copied().isOurs() {
		return []store.Binned{draft}, err
	}
	kept, err := j.removeCopy(isCopyDerived)
	if err != nil {
		return nil, problem.Join(err, j.studio.Bin.MoveOut(draft, draft.Path))
	}
	return slices.DeleteFunc([]store.Binned{draft, kept}, store.Binned.IsZero), nil
}

func (j *job) sureToDelete() (Question, bool) {
	p := j.draft.Pack
	yes := choice(say("Yes, delete it for good"), DeleteForGood, j.at(PackScreen)).of(p.Files.Fingerprint())
	title := say("There is no room to keep %s in the bin. Delete it for good?", p.Name)
	q := sureToRemove(SureToDelete, title, j.at(PackScreen), yes)
	q.explain(say("To make room instead, empty the bin in Settings."))
	if j.draft.copied().isOurs() {
		q.Notices = []Notice{{Text: say("%s will be gone from the games too.", p.Name)}}
	}
	return q, !j.studio.hasOneDraft()
}

func (j *job) deleteForGood() error {
	if j.studio.hasOneDraft() {
		return errCannot
	}
	if j.tap.Of != j.draft.Pack.Files.Fingerprint() {
		return errGone
	}
	hasCopy := j.draft.copied().isOurs()
	isCopyDerived := j.isCopyDerived()
	if hasCopy {
		if err := j.giveUpCopy(); err != nil {
			return err
		}
	}
	if err := j.studio.Bin.Store.RemoveAll(j.draftThing().Path); err != nil {
		return err
	}
	j.place = Place{Screen: DraftsScreen}
	j.tell(say("%s is deleted for good.", j.draft.Pack.Name))
	if hasCopy {
		if _, err := j.removeCopy(isCopyDerived); err != nil { // which takes a little of the room that is now free
			j.complain(err)
		}
	}
	return nil
}

// bringBackDraft puts any draft that has since taken its name in the bin.
func (j *job) bringBackDraft() error {
	things, err := j.toBringBack()
	if isGone(err) {
		j.complain(err)
		return nil
	}
	if j.studio.hasOneDraft() || len(things) == 0 || things[0].Kind != store.Draft {
		return errCannot
	}
	draft := things[0]
	replaced, err := j.studio.Bin.Restore(draft)
	if err != nil {
		return err
	}
	j.tell(say("It is back as it was."))
	if !replaced.IsZero() {
		j.tellBinned(BringBackDraft, Undo{}, []store.Binned{replaced}, tookItsPlace)
	}
	j.place = Place{Screen: PackScreen, Draft: filepath.Base(draft.Path)}
	if j.tap.Undo.WasInGames {
		if err := j.bringBackCopy(things[1:]); err != nil {
			j.complain(err)
		}
	}
	return nil
}

// bringBackCopy makes it anew, unless it was kept. It leaves any narrator that has since taken the name.
func (j *job) bringBackCopy(kept []store.Binned) (err error) {
	j.draft, err = j.studio.read(j.place.Draft)
	if err != nil || j.draft.copied() == otherNarrator {
		return err
	}
	if len(kept) > 0 {
		err = j.bringBackNarrator(kept[0])
	} else {
		_, err = j.install()
	}
	if err != nil || !j.tap.Undo.WasNarrator || j.studio.Table == nil {
		return err
	}
	return j.studio.Table.ChooseNarrator(j.copyName())
}
