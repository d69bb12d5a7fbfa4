package menu

import (
	"crypto/sha256"
	"fmt"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/store"
)

func bringBack(label phrase.Phrase, thing store.Binned) Choice {
	return do(label, host.RestoreFromBin(thing.ID)).then(Stay)
}

// tellOfBin says what the last command has put in the bin, or taken out of it.
func (q *Question) tellOfBin(s host.Snapshot) {
	if !s.Told.IsZero() {
		q.Lead = append(q.Lead, s.Told)
	}
	for _, thing := range s.Binned {
		q.Lead = append(q.Lead, thing.Told())
	}
}

// BinLine describes a thing in the bin.
func BinLine(thing store.Binned) phrase.Phrase {
	return say("Bring back %s (put there %s; %s)", thing.Thing, game.When(thing.At), store.Size(thing.Size))
}

// AboutBin says how much it has.
func AboutBin(things []store.Binned) phrase.Phrase {
	if len(things) == 0 {
		return say("The bin is empty. It keeps whatever is deleted or replaced for %d days.", store.BinDays)
	}
	return say("The bin has %s. It keeps each for %d days.", store.Amount(things), store.BinDays)
}

type bin struct{}

func (bin) ask(s host.Snapshot) (Question, error) {
	things, err := s.Bin()
	if err != nil {
		return Question{}, err
	}
	q := Question{ID: Bin, Text: say("The bin"), Selected: NoChoice}
	q.tellOfBin(s)
	q.explain(AboutBin(things))
	for _, thing := range things {
		q.offer(bringBack(BinLine(thing), thing))
	}
	if len(things) > 0 {
		q.offer(open("empty", say("Empty the bin"), sureToEmpty{binStamp(things)}).key("e"))
	}
	return q, nil
}

// sureToEmpty closes if the bin has changed since it was opened.
type sureToEmpty struct{ Stamp string }

func (e sureToEmpty) ask(s host.Snapshot) (Question, error) {
	things, err := s.Bin()
	if err != nil || binStamp(things) != e.Stamp {
		return Question{}, host.ErrStale
	}
	empty := do(say("Yes, empty it"), host.EmptyBin(things)).thenAsk(bin{})
	q := confirmation(SureToEmpty, say("Empty the bin?"), empty)
	q.explain(say("That deletes %s for good.", store.Amount(things)))
	return q, nil
}

// mentionBackup is for the last screen of an evening.
func (q *Question) mentionBackup(s host.Snapshot) {
	if s.BackupIsDue() {
		q.explain(say("Several evenings are only on this phone. Files can save a backup."))
	}
}

// binStamp is the same for as long as the bin has the same things.
func binStamp(things []store.Binned) string {
	sum := sha256.New()
	for _, thing := range things {
		fmt.Fprintln(sum, thing.ID)
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}
