package checkup

import (
	"math/rand/v2"
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/scene"
	"deceivers/rules"
)

const (
	// lastWarning is how much of a timer is left at the warning that is listened for.
	lastWarning = 10 * time.Second

	// The silences before that warning. They differ, so that one cannot be guessed from another.
	restWhileLocked = 15 * time.Second
	restFromStart   = 20 * time.Second
	restAfterEntry  = 9 * time.Second
	// longTimer is entered with only that last rest to go.
	longTimer = 10 * time.Minute

	// A tap counts from so long before the warning until so long after.
	// That allows for a slow finger and a wireless speaker.
	earliestTap = 1500 * time.Millisecond
	latestTap   = 4 * time.Second
	// patience is how long after the warning the wait ends: before time is called.
	patience = lastWarning - time.Second

	// A screen that was out of sight for less than this was not locked.
	shortestLock = 5 * time.Second
)

// audible returns the table's narrator, with a voice that can be heard and with silence in the timer's rests.
func (v *visit) audible() (*stage.Stage, error) {
	return v.evening.Stage.With(settings.Defaults().Only(settings.VoiceVolume, settings.DiscussionMusic))
}

// play starts a scene, if one is named, and a timer, if there is a rest to come before its warning.
func (v *visit) play(id scene.ID, rest, skipped time.Duration) Result {
	if err := v.Fetch(); err != nil {
		return Result{Outcome: NotFetched}
	}
	s, err := v.audible()
	if err != nil {
		return Result{Outcome: BadNarrator}
	}
	next := programme{skipped: skipped}
	var speech time.Duration
	if id != "" {
		opening, err := show.New(s, settings.Browser, stage.At(id, fullTable()), 0)
		if err != nil || len(opening.Timeline.Cues) == 0 {
			return Result{Outcome: BadNarrator}
		}
		next.scene = &opening
		speech = opening.Timeline.Length.Duration()
	}
	if rest > 0 {
		ends := time.Now().Round(0).Add(skipped + speech + rest + lastWarning)
		next.discussion = show.Discussion{Stage: s, Moment: stage.At(scene.TimeUp, fullTable()), Ends: ends}
	}
	v.player.play(next)
	if v.Track() == nil {
		return Result{Outcome: BadNarrator}
	}
	return undecided
}

func (v *visit) playGreeting() Result { return v.play(scene.SoundCheck, 0, 0) }
func (v *visit) playStory() Result    { return v.play(scene.Story, restWhileLocked, 0) }
func (v *visit) startTimer() Result   { return v.play("", restFromStart, 0) }

func (v *visit) enterTimer() Result {
	return v.play("", restAfterEntry, longTimer-lastWarning-restAfterEntry)
}

func (v *visit) judgeSound(said Outcome) Result {
	switch {
	case said == NotHeard && !v.player.state().started:
		return Result{Outcome: NotPlayed}
	case said == Heard && v.isSilenced():
		return Result{Outcome: HeardButOff}
	}
	return Result{Outcome: said}
}

// isSilenced reports whether the settings would keep a game's narrator from being heard.
func (v *visit) isSilenced() bool {
	return !v.evening.Audible() || v.evening.Stage.Settings.VoiceVolume == 0
}

func (v *visit) judgeLocked(said Outcome) Result {
	hidden := v.tap.Found.Hidden
	switch {
	case said != HeardLocked && !v.player.state().started:
		return Result{Outcome: NotPlayed}
	case said == HeardLocked && hidden < shortestLock.Seconds():
		return Result{Outcome: NotLocked}
	}
	return Result{Outcome: said, Seconds: hidden}
}

// judgeTimer goes by the owner's ear, since a browser that seeks to the wrong place still reports the right one.
func (v *visit) judgeTimer(said Outcome) Result {
	now := v.player.state()
	late := time.Since(now.warning)
	switch {
	case !now.started:
		return Result{Outcome: NotPlayed}
	case said == NoWarning:
		return Result{Outcome: NoWarning}
	case late < -earliestTap:
		return Result{Outcome: Early, Seconds: -late.Seconds()}
	case late > latestTap:
		return Result{Outcome: Late, Seconds: late.Seconds()}
	}
	return Result{Outcome: OnTime, Seconds: late.Abs().Seconds()}
}

// fullTable has ten players, and is about to play its first night, which is the longest.
func fullTable() rules.Public {
	deck, _ := rules.PrintedRoles().PrintedDeck(rules.MostPrinted) // there is one for so many
	table, _ := rules.BeforeNight(deck, 1, nil)                    // no card is shown
	return table
}

// nightToMix has a seed of its own, so that no mix of it can have been kept.
// It is empty if the narrator has no such night.
func (v *visit) nightToMix() show.Part {
	night, err := show.New(v.evening.Stage, settings.Browser, stage.At(scene.Night, fullTable()), rand.Uint64())
	if err != nil {
		return show.Part{}
	}
	return night.Track().Parts[0]
}
