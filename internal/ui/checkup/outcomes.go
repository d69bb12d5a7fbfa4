package checkup

import "deceivers/internal/phrase"

// An Outcome is what came of a check. The report has these codes, so that it can be read in any language.
type Outcome string

// The outcomes, by check.
const (
	Skipped Outcome = "skipped"

	NotFetched  Outcome = "not-fetched"
	BadNarrator Outcome = "bad-narrator"
	NotPlayed   Outcome = "not-played"

	Heard       Outcome = "heard"
	HeardButOff Outcome = "heard-but-off"
	NotHeard    Outcome = "not-heard"

	HeardLocked     Outcome = "heard-locked"
	NotLocked       Outcome = "not-locked"
	StoppedByLock   Outcome = "stopped-by-lock"
	NoWarningLocked Outcome = "no-warning-locked"
	PageClosed      Outcome = "page-closed"

	OnTime    Outcome = "on-time"
	Early     Outcome = "early"
	Late      Outcome = "late"
	NoWarning Outcome = "no-warning"

	Felt    Outcome = "felt"
	NotFelt Outcome = "not-felt"

	Recorded            Outcome = "recorded"
	MicrophoneForbidden Outcome = "microphone-forbidden"
	NoMicrophone        Outcome = "no-microphone"
	RecordedSilence     Outcome = "recorded-silence"
	NotPlayedBack       Outcome = "not-played-back"

	Saved    Outcome = "saved"
	NotSaved Outcome = "not-saved"

	Stored         Outcome = "stored"
	StoredForNow   Outcome = "stored-for-now"
	StorageFull    Outcome = "storage-full"
	StorageRefused Outcome = "storage-refused"

	Kept         Outcome = "kept"
	PartlyKept   Outcome = "partly-kept"
	NoRoomToKeep Outcome = "no-room-to-keep"
	NotKept      Outcome = "not-kept"

	Quick    Outcome = "quick"
	Slow     Outcome = "slow"
	TooSlow  Outcome = "too-slow"
	NotMixed Outcome = "not-mixed"
)

// A Verdict is an outcome in a word.
type Verdict string

// The verdicts.
const (
	Untried Verdict = "untried"
	Passed  Verdict = "passed"
	Failed  Verdict = "failed"
	LeftOut Verdict = "skipped"
)

// A Result is an outcome with what was measured.
type Result struct {
	Outcome Outcome `json:"outcome"`
	Seconds float64 `json:"seconds,omitempty"`
	Error   string  `json:"error,omitempty"` // the name of what the browser threw
}

// undecided is no result yet.
var undecided Result

func (r Result) verdict() Verdict {
	if m, known := meanings[r.Outcome]; known {
		return m.verdict
	}
	return Untried
}

func (r Result) finding() phrase.Phrase {
	m := meanings[r.Outcome]
	if m.timed != "" {
		return say(m.timed, r.Seconds)
	}
	return m.finding
}

func (r Result) advice(d Device) phrase.Phrase {
	m := meanings[r.Outcome]
	if d.isApple() && !m.onApple.IsZero() {
		return m.onApple
	}
	return m.advice
}

// A meaning is the words for an outcome.
type meaning struct {
	verdict Verdict
	finding phrase.Phrase
	timed   phrase.Format // in place of finding, with the result's seconds
	advice  phrase.Phrase
	onApple phrase.Phrase // in place of advice, on an iPhone or an iPad
}

var (
	stayAwake = say("Leave the screen on while you play. " +
		"It may also help to turn battery saving off for this browser, in the phone's settings.")
	stayAwakeOnApple = say("Leave the screen on while you play: turn Low Power Mode off, " +
		"and set Auto-Lock to Never under Display & Brightness in the phone's settings.")
	watchTheClock = say("If your tap was off, try again. " +
		"If the warning was, go by the countdown on the screen when you play, or use the phone's own timer.")
)

var meanings = map[Outcome]meaning{
	Skipped: {verdict: LeftOut, finding: say("Skipped.")},

	NotFetched: {
		verdict: Failed,
		finding: say("The narrator has not been fetched yet."),
		advice:  say("Find a signal, and try again."),
	},
	BadNarrator: {
		verdict: Failed,
		finding: say("This narrator has nothing to play for this check."),
		advice:  say("Choose a built-in narrator in the settings, and try again."),
	},
	NotPlayed: {
		verdict: Failed,
		finding: say("The browser did not start the sound."),
		advice:  say("End any call, allow sound for this site in the browser's settings, and try again."),
	},

	Heard: {verdict: Passed, finding: say("You heard the narrator.")},
	HeardButOff: {
		verdict: Passed,
		finding: say("You heard the narrator."),
		advice:  say("A game would be silent, though: turn the sound or the voice back on in the settings."),
	},
	NotHeard: {
		verdict: Failed,
		finding: say("The sound played, but you did not hear it."),
		advice: say("Turn the volume up while it plays. " +
			"Make sure that it is not going to headphones, or to a speaker in another room."),
		onApple: say("Turn the volume up while it plays, switch Silent Mode off, and disconnect any headphones. " +
			"If you opened this from the Home Screen, swipe it away and open it again."),
	},

	HeardLocked: {verdict: Passed, timed: "It played on, locked for %.0f seconds."},
	NotLocked: {
		verdict: Failed,
		finding: say("The screen was not locked for long enough to tell."),
		advice:  say("Try again, and press the phone's side button as soon as the narrator starts."),
	},
	StoppedByLock: {
		verdict: Failed,
		finding: say("Locking the screen stopped the narrator."),
		advice:  stayAwake,
		onApple: stayAwakeOnApple,
	},
	NoWarningLocked: {
		verdict: Failed,
		finding: say("The timer's warning did not sound while the screen was locked."),
		advice:  stayAwake,
		onApple: stayAwakeOnApple,
	},
	PageClosed: {
		verdict: Failed,
		finding: say("The page was closed or reloaded during this check."),
		advice:  stayAwake,
		onApple: stayAwakeOnApple,
	},

	OnTime: {verdict: Passed, timed: "The warning came on time: your tap was within %.1f seconds."},
	Early:  {verdict: Failed, timed: "You tapped %.1f seconds before the warning was due.", advice: watchTheClock},
	Late:   {verdict: Failed, timed: "You tapped %.1f seconds after the warning was due.", advice: watchTheClock},
	NoWarning: {
		verdict: Failed,
		finding: say("The warning was due, and you did not tap."),
		advice: say("If you missed it, try again. " +
			"If none came, go by the countdown on the screen when you play, or use the phone's own timer."),
	},

	Felt: {verdict: Passed, finding: say("You felt it vibrate.")},
	NotFelt: {
		verdict: Failed,
		finding: say("You did not feel it vibrate."),
		advice: say(
			"A phone does not vibrate in Silent mode or Do Not Disturb, and may not while it saves its battery. " +
				"Turn those off. If it still does not, a helper has to tap.",
		),
	},

	Recorded: {verdict: Passed, finding: say("It recorded you, and played you back.")},
	MicrophoneForbidden: {
		verdict: Failed,
		finding: say("The browser was not allowed to use the microphone."),
		advice:  say("Allow it in the browser's settings for this site, and try again. A game does not need it."),
		onApple: say("Reload the page, try again and choose Allow. If you are not asked, " +
			"look under Safari, then Microphone, in the phone's settings. A game does not need it."),
	},
	NoMicrophone: {
		verdict: Failed,
		finding: say("The microphone could not be opened."),
		advice: say("End any call, and make sure that the link starts with https. " +
			"Or record with another app, and bring its file to Make a narrator."),
	},
	RecordedSilence: {
		verdict: Failed,
		finding: say("The recording was silent."),
		advice:  say("Disconnect any headset, uncover the microphone, and speak close to the phone."),
	},
	NotPlayedBack: {
		verdict: Failed,
		finding: say("It recorded something, but you did not hear yourself."),
		advice:  say("Turn the volume up while it plays, and speak close to the phone."),
	},

	Saved: {verdict: Passed, finding: say("The file was saved.")},
	NotSaved: {
		verdict: Failed,
		finding: say("The file was not saved."),
		advice: say(
			"Allow downloads for this site. If the link opened inside another app, open it in the browser itself. " +
				"A game does not need this.",
		),
		onApple: say("Try again, and choose Save to Files or Download. " +
			"If the link opened inside another app, open it in Safari. A game does not need this."),
	},

	Stored: {verdict: Passed, finding: say("Games are kept on this phone.")},
	StoredForNow: {
		verdict: Passed,
		finding: say("Games are kept, though the browser may clear them one day."),
		advice:  say("To keep them for longer, choose Add to Home Screen in the browser's menu."),
	},
	StorageFull: {
		verdict: Failed,
		finding: say("The browser's storage is full."),
		advice:  say("Free some space on the phone. Until then you can play, but a reload loses the game."),
	},
	StorageRefused: {
		verdict: Failed,
		finding: say("The browser does not keep what this site stores."),
		advice: say("Leave private browsing, and allow cookies and site data for this site. " +
			"Until then you can play, but a reload loses the game."),
	},

	Kept: {verdict: Passed, finding: say("All that a game with this narrator needs is on the phone.")},
	PartlyKept: {
		verdict: Failed,
		finding: say("Some of the game is not on the phone yet."),
		advice:  say("Find a signal, and try again."),
	},
	NoRoomToKeep: {
		verdict: Failed,
		finding: say("There is no room to keep the whole game."),
		advice:  say("Free some space on the phone, and try again."),
	},
	NotKept: {
		verdict: Failed,
		finding: say("This browser does not keep the site, so the game needs a signal to open."),
		advice: say("Open a link that starts with https, in the browser itself and not in private browsing. " +
			"Then reload the page."),
	},

	Quick: {verdict: Passed, timed: "A night is ready in %.1f seconds."},
	Slow: {
		verdict: Passed,
		timed:   "A night is ready in %.1f seconds.",
		advice:  say("Choose the players before you deal, and the night is prepared meanwhile."),
	},
	TooSlow: {
		verdict: Failed,
		timed:   "A night takes %.0f seconds to prepare.",
		advice: say(
			"Turn battery saving off, and close other apps. You can still play, with a wait before each night.",
		),
	},
	NotMixed: {
		verdict: Failed,
		finding: say("A night could not be prepared."),
		advice:  say("Find a signal, close other apps, reload the page and try again."),
	},
}
