package host

import (
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/narrator"
)

// An Answer is what the narrator says to a saved game's latest public entry.
type Answer struct {
	Stage    *stage.Stage
	Timeline narrator.Timeline // it has no cues if there is nothing to say
	Warnings []phrase.Phrase
}

// LatestAnswer changes nothing, and works while the game is being played. Only flags win over the game's own settings.
func LatestAnswer(env Environment, path string, flags settings.Choices) (Answer, error) {
	saved, err := env.saves().Read(path)
	if err != nil {
		return Answer{}, err
	}
	config, err := env.config().Load()
	if err != nil {
		return Answer{}, err
	}
	own, err := env.loader().Open(settings.Merge(saved.Setup.Settings, config.OfPlace()), flags)
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Stage: own, Timeline: narrator.Timeline{Cues: []narrator.Cue{}}, Warnings: own.Warnings}
	m, answered := saved.Latest().Moment()
	if !answered || slippedAway(m) {
		return answer, nil
	}
	h := hearing{stage: own}
	h.catchUp(saved)
	m.Heard = h.beforeLatest
	s, err := show.New(own, settings.Speaker, m, saved.Latest().Seed())
	if len(s.Timeline.Cues) > 0 {
		answer.Timeline = s.Timeline
	}
	return answer, err
}
