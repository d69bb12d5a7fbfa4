package menu

import (
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
)

// afterSound is the step that follows the sound check.
func afterSound(s host.Snapshot) host.WelcomeStep {
	if s.FirstRun {
		return host.WelcomeSheet
	}
	return host.WelcomeDone // it was asked for by itself
}

func askSoundCheck(s host.Snapshot) Question {
	q := Question{ID: SoundCheck, Text: say("Welcome. First, a sound check")}
	q.explain(say("The far end of the table has to hear it with their eyes shut."))
	q.offer(
		do(say("Play the sound check"), host.WelcomeWith(host.WelcomeListen)).primary(),
		do(say("Skip it"), host.WelcomeWith(afterSound(s))).key("s"),
	)
	return q
}

func askHeard(s host.Snapshot) Question {
	q := Question{ID: Heard, Text: say("Could everyone hear that?")}
	q.explain(say("If not, turn the speaker up and try again."))
	otherRoom := do(say("No: make it louder, for a noisy room"), host.WelcomeWith(host.WelcomeNoisy)).key("n")
	if s.Stage.Settings.Room == settings.Noisy {
		q.explain(say("That was the sound for a noisy room. Put the speaker in the middle, with nothing over it."))
		otherRoom = do(say("Try the sound for a quiet room"), host.WelcomeWith(host.WelcomeQuiet)).key("n")
	}
	q.offer(
		do(say("Yes"), host.WelcomeWith(afterSound(s))).primary(),
		otherRoom,
		do(say("Play it again"), host.WelcomeWith(host.WelcomeListen)).key("a"),
		open("sound", say("Send the sound somewhere else"), outletChoice{}).key("s"),
	)
	return q
}
