package studio

import (
	"context"
	"slices"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Games play with a copy of a draft, so that half-made work cannot break one. This file keeps that copy up to date.

// Narrators are the packs that a table can choose.
type Narrators interface {
	Names() []string
	Files(name string) (*pack.Files, error)
	// Install takes the place of any pack of the same name, which goes to the bin.
	Install(ctx context.Context, p *pack.Pack) (name string, replaced store.Binned, err error)
	// Remove puts one in the bin.
	Remove(name string) (store.Binned, error)
}

// copiedFile has the fingerprint of the last copy that was made.
const copiedFile = ".studio/copied.txt"

func lastCopied(draft *edit.Folder) string {
	fingerprint, _ := draft.Read(copiedFile) // there is none before the first
	return string(fingerprint)
}

// A copyState is what games have under a draft's name.
type copyState int

const (
	noCopy copyState = iota
	sameCopy
	earlierCopy
	otherNarrator // as from a zip
)

func (c copyState) isOurs() bool { return c == sameCopy || c == earlierCopy }

func (s *Studio) copyOf(draft *edit.Folder) copyState {
	name := pack.Slug(draft.Pack.Name)
	if !slices.Contains(s.Narrators.Names(), name) {
		return noCopy
	}
	installed, err := s.Narrators.Files(name)
	if err != nil {
		return otherNarrator
	}
	switch installed.Fingerprint() {
	case draft.Pack.Files.Fingerprint():
		return sameCopy
	case lastCopied(draft):
		return earlierCopy
	}
	return otherNarrator
}

func (j *job) copyName() string { return pack.Slug(j.draft.Pack.Name) }

func (j *job) isNarrating() bool {
	return j.studio.Table != nil && j.studio.Table.Snapshot().Stage.Settings.Pack == j.copyName()
}

// isCopyDerived reports whether games have a copy with nothing in it but what came from the draft.
// A studio can be opened on the copy itself, and leave what no fingerprint counts.
func (j *job) isCopyDerived() bool {
	installed, err := j.studio.Narrators.Files(j.copyName())
	if err != nil || !j.draft.copied().isOurs() {
		return false
	}
	for _, hidden := range []string{readingFile, releasedReadingFile, spareWordsFile} {
		if _, err := installed.Read(hidden); err == nil {
			return false
		}
	}
	return len(installed.Shared()) == len(installed.Paths)
}

// isInstalledItself reports a studio that was opened on the folder that games read.
func (j *job) isInstalledItself() bool {
	if j.draft.copied() != sameCopy {
		return false
	}
	installed, err := j.studio.Narrators.Files(j.copyName())
	return err == nil && installed.Origin != "" && installed.Origin == j.draft.Pack.Files.Origin
}

var tookItsPlace = say("It takes the place of another of that name.")

// settle discards a narrator that gave way if it was only a copy, and otherwise offers it back.
func (j *job) settle(replaced store.Binned, isDerived bool) {
	if isDerived {
		_ = j.studio.Bin.Discard(replaced) // failing that, it goes when its time is up
	} else if !replaced.IsZero() {
		j.tellBinned(BringBack, Undo{}, []store.Binned{replaced}, tookItsPlace)
	}
}

func (j *job) install() (name string, _ error) {
	if j.isInstalledItself() {
		return j.copyName(), nil
	}
	isDerived := j.isCopyDerived()
	name, replaced, err := j.studio.Narrators.Install(j.ctx, j.draft.Pack)
	if err != nil {
		return "", err
	}
	j.settle(replaced, isDerived)
	j.draft.copied = func() copyState { return sameCopy }
	return name, j.noteCopy()
}

// noteCopy remembers a copy that is the same as the draft, however it came to be installed, and forgets one that has gone.
func (j *job) noteCopy() error {
	noted := lastCopied(j.draft.Folder)
	state := j.draft.copied()
	if now := j.draft.Pack.Files.Fingerprint(); state == sameCopy && noted != now {
		return j.draft.Write(copiedFile, []byte(now))
	}
	if !state.isOurs() && noted != "" {
		return j.draft.Remove(copiedFile)
	}
	return nil
}

// UpdateCopy gives games the changes to a draft, if they have an earlier copy and it can be played.
func (s *Studio) UpdateCopy(ctx context.Context, name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.forget()
	if !slices.Contains(s.Drafts(), name) {
		return nil
	}
	draft, err := s.read(name)
	j := &job{studio: s, ctx: ctx, draft: draft}
	if err == nil && draft.copied() == earlierCopy && j.holdUps() == nil {
		_, err = j.install()
	}
	if err != nil {
		return problem.Wrapf("games keep the earlier version of %s: %w", name, withoutSource(err))
	}
	return nil
}

func (s *Studio) postpone(draft string) {
	if s.Postpone != nil {
		s.Postpone(draft)
	}
}

// passOnChanges is for the screens inside a draft.
func (j *job) passOnChanges() []Notice {
	copied := lastCopied(j.draft.Folder)
	if copied == "" || copied == j.draft.Pack.Files.Fingerprint() {
		return nil
	}
	if j.studio.Postpone == nil {
		return j.updateCopy()
	}
	j.studio.Postpone(j.place.Draft)
	return []Notice{{Text: say("Games get your changes when you go back to All lines.")}}
}

// updateCopy is for the pack's screen, which every way out of a draft leads through. It says how games stand.
func (j *job) updateCopy() []Notice {
	p := j.draft.Pack
	state := j.draft.copied()
	_ = j.noteCopy() // it is tried again the next time
	j.studio.postpone("")
	switch {
	case state == noCopy:
		return nil
	case state == otherNarrator:
		return []Notice{{Text: say("Games have another version of %s. Play with it takes its place.", p.Name)}}
	case state == earlierCopy && j.holdUps() != nil:
		return []Notice{{Text: say("Games keep the earlier version until this one can be played.")}}
	}
	if err := j.giveToGames(); err != nil {
		return []Notice{{Text: say("Games keep the earlier version: %v", err), Problem: true}}
	}
	return []Notice{{Text: say("Games have this version.")}}
}

// giveToGames also has the table read its narrator again, even where another tab has made the copy.
func (j *job) giveToGames() error {
	if j.draft.copied() == earlierCopy {
		if _, err := j.install(); err != nil {
			return err
		}
	}
	if j.studio.Table == nil {
		return nil
	}
	p := j.draft.Pack
	now := j.studio.Table.Snapshot().Stage
	if now.Settings.Pack != pack.Slug(p.Name) || now.Pack.Files.Fingerprint() == p.Files.Fingerprint() {
		return nil
	}
	return j.studio.Table.ChooseNarrator(now.Settings.Pack)
}

func (j *job) play() error {
	p := j.draft.Pack
	j.place = j.packPlace(j.place.Unfolded)
	if j.tellAll(j.unfinished(j.unspokenNight())) {
		return nil
	}
	if err := j.noteUnfinished(); err != nil {
		return err
	}
	name, err := j.install()
	if err != nil {
		return err
	}
	if j.studio.Table == nil {
		j.tell(say("It is installed. Choose it in the settings, or with --pack %s", name))
		return nil
	}
	j.tell(say("%s is now the narrator. Leave the studio to play.", p.Name))
	if j.tap.Value == atOnce {
		j.then = j.leaving()
	}
	return j.studio.Table.ChooseNarrator(name)
}

// atOnce is the value of a tap to play that also leaves the studio.
const atOnce = "now"

func (j *job) noteUnfinished() error {
	changed, err := j.draft.NoteUnfinished()
	if changed && err == nil {
		j.draft, err = j.studio.read(j.place.Draft)
	}
	return err
}

// bringBackNarrator gives games one that had the draft's name.
func (j *job) bringBackNarrator(narrator store.Binned) error {
	if narrator.Kind != store.Pack || narrator.Name != j.copyName() {
		return errGone
	}
	isDerived := j.isCopyDerived()
	replaced, err := j.studio.Bin.Restore(narrator)
	if err != nil {
		return err
	}
	j.settle(replaced, isDerived)
	if !j.isNarrating() {
		return nil
	}
	return j.studio.Table.ChooseNarrator(narrator.Name)
}

// giveUpCopy is refused while the copy narrates a game.
func (j *job) giveUpCopy() error {
	if j.studio.Table == nil {
		return nil
	}
	return j.studio.Table.GiveUp(j.copyName())
}

// removeCopy returns the copy if the bin keeps it.
func (j *job) removeCopy(isDerived bool) (store.Binned, error) {
	if err := j.giveUpCopy(); err != nil {
		return store.Binned{}, err
	}
	removed, err := j.studio.Narrators.Remove(j.copyName())
	if err != nil || !isDerived {
		return removed, err
	}
	j.settle(removed, isDerived)
	return store.Binned{}, nil
}
