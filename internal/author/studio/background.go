package studio

import (
	"slices"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A narrator can be played once its night is spoken. The game's page then has the rest spoken while nothing plays.

// linesAtOnce are spoken before games get them, since making a copy takes a phone a second or so.
const linesAtOnce = 20

// speakOn speaks one more line of the table's narrator. Its frame has only a Then, if there is more to do.
func (j *job) speakOn() (Reply, error) {
	s := j.studio
	if s.Table == nil || s.Speech == nil {
		return Reply{}, nil
	}
	if s.speaking == nil || pack.Slug(s.speaking.draft.Pack.Name) != s.Table.Snapshot().Stage.Settings.Pack {
		if !j.findNarratorsDraft() {
			return Reply{}, nil
		}
		if err := j.beginSpeaking(); err != nil {
			return Reply{}, err
		}
	}
	run := s.speaking
	j.draft = run.draft
	j.place = Place{Screen: PackScreen, Draft: run.draft.name}
	s.shown = nil
	if !run.isDone() {
		if err := speech.Record(j.ctx, s.Speech, run.draft.Folder, run.takes[run.done], run.voice); err != nil {
			return Reply{}, err
		}
		run.done++
		run.kept++
		s.postpone(run.draft.name)
	}
	more := Reply{Frame: Frame{Question: Question{Then: new(choice(phrase.Phrase{}, SpeakOn, Place{}))}}}
	more.Frame.Question.Then.Quiet = run.isDone() // it only waits for the game to end
	if !run.isDone() && run.kept < linesAtOnce || !j.isBetweenGames() {
		return more, nil
	}
	run.kept = 0
	if run.isDone() {
		s.speaking = nil
		more = Reply{}
	}
	return more, j.handOver()
}

// isBetweenGames is when no tap is in a hurry.
func (j *job) isBetweenGames() bool {
	now := j.studio.Table.Snapshot()
	return now.Show == nil && (now.Game == nil || now.Public().Phase == rules.Over)
}

// findNarratorsDraft reports whether the table's narrator is the copy of one.
func (j *job) findNarratorsDraft() bool {
	narrator := j.studio.Table.Snapshot().Stage.Settings.Pack
	return slices.ContainsFunc(j.studio.Drafts(), func(name string) bool {
		if pack.Slug(name) != narrator {
			return false
		}
		draft, err := j.studio.read(name)
		j.draft = draft
		j.place = Place{Screen: PackScreen, Draft: name}
		return err == nil && draft.copied().isOurs()
	})
}

// handOver gives games what has been spoken so far.
func (j *job) handOver() (err error) {
	if err := edit.Sweep(func() (*edit.Folder, error) { return j.studio.Open(j.place.Draft) }); err != nil {
		return err
	}
	j.draft, err = j.studio.read(j.place.Draft)
	if err != nil || j.draft.copied() != earlierCopy || j.holdUps() != nil {
		return err
	}
	if _, err := j.install(); err != nil {
		return err
	}
	j.studio.postpone("")
	j.studio.Table.RereadNarrator()
	return nil
}
