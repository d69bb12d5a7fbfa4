package menu

import (
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
)

// touchCues explains how a deaf player follows the night.
type touchCues struct{}

func openTouchCues(s host.Snapshot) Choice {
	label := say("Cues by touch, for a deaf player")
	return open("touch", label, touchCues{}).current(s.Stage.Settings.TouchCues)
}

func (touchCues) ask(s host.Snapshot) (Question, error) {
	now := s.Stage.Settings
	q := Question{ID: TouchCues, Text: say("Cues by touch"), Selected: NoChoice}
	q.explain(
		say("Each turn's start and end, and dawn, have a pattern. "+
			"Every turn is cued, whoever holds it, so nobody learns anything."),
		say(
			"The player holds a phone that vibrates, with its screen on: this one, or their own with the table's page. "+
				"An iPhone or a computer cannot vibrate. "+
				"Then a helper who is not playing watches the screen, and taps their shoulder.",
		),
	)
	if now.TouchCues {
		q.explain(say("Do not touch that phone's screen during the practice, which also shows whether it stays on."))
	}
	q.Rows = settingRows(s.Stage, settings.TouchMenu)
	q.Parts.Signals = show.Signals(s.Stage.Sheet, s.TableOrWhole().Deck)
	practice := do(say("Learn them in a practice night"), host.HearSample(host.OfPractice, ""))
	q.offer(practice.then(Stay).key("p").onlyIf(now.TouchCues && canPreview(s)))
	return q, nil
}
