package checkup

import (
	"slices"

	"deceivers/internal/phrase"
)

// An ID names a check.
type ID string

// The checks.
const (
	Sound      ID = "sound"
	Locked     ID = "locked"
	Timer      ID = "timer"
	LateTimer  ID = "late-timer" // its track is entered part of the way through
	Vibration  ID = "vibration"
	Microphone ID = "microphone"
	Saving     ID = "saving"
	Storage    ID = "storage"
	Offline    ID = "offline"
	Speed      ID = "speed"
)

// A Try is something that the page does before it sends a choice's command.
type Try string

// The tries.
const (
	Wait            Try = "wait"
	Vibrate         Try = "vibrate"
	Record          Try = "record"
	SaveFile        Try = "save"
	AskIfPersistent Try = "ask-if-persistent"
	KeepSite        Try = "keep-site"
	Mix             Try = "mix"
)

// A check is one thing to try.
type check struct {
	id      ID
	name    phrase.Phrase
	explain phrase.Phrase
	start   phrase.Phrase // its button; one without runs by itself
	try     Try
	// begin gives the result, or undecided when the owner has to be asked.
	begin func(*visit) Result

	question phrase.Phrase
	hint     phrase.Phrase
	answers  []answer // the good one first
	// judge weighs the owner's answer against what was measured.
	judge func(*visit, Outcome) Result
}

type answer struct {
	label   phrase.Phrase
	outcome Outcome
}

func (c check) isAutomatic() bool { return c.start.IsZero() }

func indexOf(id ID) int { return slices.IndexFunc(checks, func(c check) bool { return c.id == id }) }

func yesOrNo(yes, no Outcome) []answer {
	return []answer{{label: say("Yes"), outcome: yes}, {label: say("No"), outcome: no}}
}

func believe(_ *visit, said Outcome) Result { return Result{Outcome: said} }

// checks are in order. Those that need the whole download come last, when it has had time.
var checks = []check{
	{
		id:       Sound,
		name:     say("Sound"),
		explain:  say("Turn the volume up. If you play through a speaker, connect it now."),
		start:    say("Play a sound"),
		begin:    (*visit).playGreeting,
		question: say("Did you hear the narrator?"),
		answers:  yesOrNo(Heard, NotHeard),
		judge:    (*visit).judgeSound,
	},
	{
		id:   Locked,
		name: say("Sound with the screen locked"),
		explain: say("When the narrator starts, lock the screen and listen. " +
			"A short story is followed by a silence, and then by the timer's warning. Unlock it when you hear that."),
		start:    say("Start the story"),
		begin:    (*visit).playStory,
		question: say("Lock the screen now"),
		hint:     say("Come back after the warning, or in a minute. What did you hear while it was locked?"),
		answers: []answer{
			{label: say("The story and the warning"), outcome: HeardLocked},
			{label: say("The story, but no warning"), outcome: NoWarningLocked},
			{label: say("The story stopped"), outcome: StoppedByLock},
		},
		judge: (*visit).judgeLocked,
	},
	{
		id:       Timer,
		name:     say("The timer"),
		explain:  say("A short timer runs in silence. Tap the moment that you hear its warning."),
		start:    say("Start the timer"),
		begin:    (*visit).startTimer,
		question: say("Wait for the warning…"),
		hint:     say("It comes within half a minute."),
		answers:  []answer{{label: say("I hear it"), outcome: OnTime}},
		judge:    (*visit).judgeTimer,
	},
	{
		id:       LateTimer,
		name:     say("The timer after an interruption"),
		explain:  say("Once more, with a long timer that is picked up near its end, as it is after a phone call."),
		start:    say("Pick the timer up"),
		begin:    (*visit).enterTimer,
		question: say("Wait for the warning…"),
		hint:     say("It comes within half a minute."),
		answers:  []answer{{label: say("I hear it"), outcome: OnTime}},
		judge:    (*visit).judgeTimer,
	},
	{
		id:       Vibration,
		name:     say("Vibration"),
		explain:  say("You need it only to cue a player who cannot hear. Hold the phone in your hand."),
		start:    say("Vibrate"),
		try:      Vibrate,
		begin:    func(*visit) Result { return undecided },
		question: say("Did you feel the phone vibrate?"),
		answers:  yesOrNo(Felt, NotFelt),
		judge:    believe,
	},
	{
		id:   Microphone,
		name: say("The microphone"),
		explain: say("You need it only to record a narrator of your own. " +
			"Say a few words, and they are played back. They are not kept."),
		start:    say("Record a few words"),
		try:      Record,
		begin:    (*visit).judgeRecording,
		question: say("Did you hear yourself?"),
		answers:  yesOrNo(Recorded, NotPlayedBack),
		judge:    believe,
	},
	{
		id:   Saving,
		name: say("Saving a file"),
		explain: say("This is how a game or a narrator is copied off the phone. " +
			"Save a tiny file, which you can delete afterwards."),
		start:    say("Save a file"),
		try:      SaveFile,
		begin:    (*visit).judgeSaving,
		question: say("Was the file saved?"),
		hint:     say("Look for %s among your downloads or files.", sampleName),
		answers:  yesOrNo(Saved, NotSaved),
		judge:    believe,
	},
	{
		id:      Storage,
		name:    say("Storage"),
		explain: say("Writing something down, and reading it back…"),
		try:     AskIfPersistent,
		begin:   (*visit).tryStorage,
	},
	{
		id:      Offline,
		name:    say("Playing with no signal"),
		explain: say("Looking for all that a game needs…"),
		try:     KeepSite,
		begin:   (*visit).judgeOffline,
	},
	{
		id:      Speed,
		name:    say("Speed"),
		explain: say("Preparing the sound of a night for ten players…"),
		try:     Mix,
		begin:   (*visit).judgeSpeed,
	},
}
