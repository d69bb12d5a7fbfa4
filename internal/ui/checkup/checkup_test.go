package checkup_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/screen"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/checkup"
)

// An owner stands in for the page and the person.
type owner struct {
	*checkup.Checkup
	t         *testing.T
	frame     checkup.Frame
	sound     []byte
	device    checkup.Device
	found     checkup.Findings // by the next tap
	recording []byte           // likewise
}

func newOwner(t *testing.T, typed fixture.Typed) *owner {
	evening := host.Snapshot{Stage: fixture.Stage(typed), Outlet: settings.Browser}
	return &owner{t: t, Checkup: &checkup.Checkup{
		Evening: func() host.Snapshot { return evening },
		Fetch:   func() error { return nil },
		Storage: &store.Memory{},
	}}
}

func (o *owner) send(command checkup.Command) {
	o.t.Helper()
	o.do(screen.Tap{Choice: command.ID()})
}

func (o *owner) do(done screen.Tap) {
	o.t.Helper()
	tap := checkup.Tap{Tap: done, Progress: o.frame.Progress, Found: o.found, Device: o.device}
	reply, err := o.Do(tap, o.recording)
	testkit.Check(o.t, err)
	o.frame = reply.Frame
	o.sound = reply.Sound
	o.found = checkup.Findings{}
	o.recording = nil
}

func (o *owner) open() { o.do(screen.Tap{Reopen: true}) }

func (o *owner) tap(label string) {
	o.t.Helper()
	for _, choice := range o.frame.Question.Choices {
		if choice.Label.String() == label {
			o.send(choice.Command)
			return
		}
	}
	o.t.Fatalf("%q is not on the screen %q", label, o.frame.Question.Text)
}

// skipTo opens the checks, and goes to one of them, or to the end.
func (o *owner) skipTo(id checkup.ID) {
	o.open()
	for o.frame.Progress.At != id {
		o.send(checkup.Command{Do: checkup.Skip})
	}
}

// begin starts the check, and has its sound play.
func (o *owner) begin() {
	o.send(checkup.Command{Do: checkup.Begin})
	if track := o.Track(); track != nil {
		o.Report(show.Report{Track: track.ID, State: show.Playing})
	}
}

func (o *owner) expect(id checkup.ID, want checkup.Outcome) {
	o.t.Helper()
	if got := o.frame.Progress.Results[id].Outcome; got != want {
		o.t.Errorf("%s came to %q, want %q", id, got, want)
	}
}

func (o *owner) text() string { return strings.Join(phrase.Strings(o.frame.Question.Detail), " ") }

// untilSound is how long the page would play the timer's track before the warning that precedes the call of time.
func (o *owner) untilSound() time.Duration {
	track := o.Track()
	rest := track.Parts[len(track.Parts)-2].Start.Seconds() - track.Position
	return time.Duration(rest * float64(time.Second))
}

func TestAPhoneThatPassesEverything(t *testing.T) {
	o := newOwner(t, nil)
	synctest.Test(t, func(t *testing.T) {
		o.t = t
		o.open()
		o.begin()
		o.tap("Yes")
		o.begin()
		o.found.Hidden = 31
		o.tap("The story and the warning")
		for range 2 {
			o.begin()
			time.Sleep(o.untilSound() + 700*time.Millisecond)
			o.tap("I hear it")
		}
		o.recording = testkit.Tone(300, 2, 0.01).WAV()
		o.begin()
		if played := testkit.Must(audio.Decode(o.sound, time.Minute)); played.Samples.Peak() < 0.05 {
			t.Error("a quiet recording is played back without being levelled")
		}
		o.tap("Yes")
		o.begin()
		o.tap("Yes")
		for _, found := range []checkup.Findings{{Persistent: true}, {Offline: true}, {Seconds: 0.84}} {
			o.found = found
			o.send(o.frame.Question.Then.Command)
		}
	})
	const want = `The Deceivers, version ?
?, ?, in a browser tab
Sound: works. You heard the narrator. [heard]
Sound with the screen locked: works. It played on, locked for 31 seconds. [heard-locked]
The timer: works. The warning came on time: your tap was within 0.7 seconds. [on-time]
The timer after an interruption: works. The warning came on time: your tap was within 0.7 seconds. [on-time]
The microphone: works. It recorded you, and played you back. [recorded]
Saving a file: works. The file was saved. [saved]
Storage: works. Games are kept on this phone. [stored]
Playing with no signal: works. All that a game with this narrator needs is on the phone. [kept]
Speed: works. A night is ready in 0.8 seconds. [quick]`
	got := o.frame.Question.Parts.Report.Text.String()
	if got != want || o.frame.Question.Text.String() != "This phone is ready to play" {
		t.Errorf("%s:\n%s", o.frame.Question.Text, got)
	}
	if left, _ := o.Storage.List("check"); len(left) > 0 {
		t.Errorf("%q is left in the storage", left)
	}
}

func TestATimerIsJudgedByWhenItsWarningIsHeard(t *testing.T) {
	o := newOwner(t, nil)
	for _, id := range []checkup.ID{checkup.Timer, checkup.LateTimer} {
		for off, want := range map[time.Duration]checkup.Outcome{
			-2 * time.Second: checkup.Early,
			-time.Second:     checkup.OnTime,
			3 * time.Second:  checkup.OnTime,
			5 * time.Second:  checkup.Late,
		} {
			synctest.Test(t, func(t *testing.T) {
				o.t = t
				o.frame = checkup.Frame{}
				o.skipTo(id)
				o.begin()
				track := o.Track()
				if entered := track.Position > 60; !track.Timed || entered != (id == checkup.LateTimer) {
					t.Errorf("%s plays %+v", id, track)
				}
				if wait := o.frame.Question.Then.Seconds; wait >= track.Call-track.Position {
					t.Errorf("after %v s the call of time would be taken for the warning", wait)
				}
				time.Sleep(o.untilSound() + off)
				o.tap("I hear it")
				o.expect(id, want)
				if got := o.frame.Progress.Results[id].Seconds; math.Abs(got-off.Abs().Seconds()) > 0.01 {
					t.Errorf("a tap %v off was measured as %v s", off, got)
				}
			})
		}
	}
}

// faultyStore fails to write, or with no error to give, loses the end of what is written.
type faultyStore struct {
	store.Memory
	err error
}

func (s *faultyStore) Write(path string, mode fs.FileMode, data []byte) error {
	if s.err != nil {
		return s.err
	}
	return s.Memory.Write(path, mode, data[:len(data)/2])
}

func (s *faultyStore) Hold(path string) (store.File, error) {
	return store.Whole(s, path, func() {}), nil
}

func TestEveryFailureHasItsOwnOutcomeAndAdvice(t *testing.T) {
	saying := func(label string) func(*owner) {
		return func(o *owner) {
			o.begin()
			o.tap(label)
		}
	}
	finding := func(found checkup.Findings) func(*owner) {
		return func(o *owner) {
			o.found = found
			o.begin()
		}
	}
	storing := func(err error) func(*owner) {
		return func(o *owner) {
			o.Storage = &faultyStore{err: err}
			o.begin()
		}
	}
	for _, c := range []struct {
		id   checkup.ID
		want checkup.Outcome
		act  func(*owner)
	}{
		{checkup.Sound, checkup.NotHeard, saying("No")},
		{checkup.Sound, checkup.NotPlayed, func(o *owner) {
			o.tap("Play a sound")
			o.Report(show.Report{Track: o.Track().ID, State: show.Silent})
			o.tap("No")
		}},
		{checkup.Sound, checkup.NotFetched, func(o *owner) {
			o.Fetch = func() error { return errors.New("no signal") }
			o.begin()
		}},
		{checkup.Locked, checkup.NotLocked, saying("The story and the warning")},
		{checkup.Locked, checkup.StoppedByLock, saying("The story stopped")},
		{checkup.Locked, checkup.NoWarningLocked, saying("The story, but no warning")},
		{checkup.Locked, checkup.PageClosed, func(o *owner) {
			o.begin()
			o.open()
		}},
		{checkup.Timer, checkup.NoWarning, func(o *owner) {
			o.begin()
			o.send(o.frame.Question.Then.Command)
		}},
		{checkup.Microphone, checkup.MicrophoneForbidden, finding(checkup.Findings{Error: "NotAllowedError"})},
		{checkup.Microphone, checkup.NoMicrophone, finding(checkup.Findings{Error: "NotFoundError"})},
		{checkup.Microphone, checkup.RecordedSilence, func(o *owner) {
			o.recording = make(audio.Clip, audio.Rate).WAV()
			o.begin()
		}},
		{checkup.Microphone, checkup.NotPlayedBack, func(o *owner) {
			o.recording = testkit.Tone(300, 1, 0.2).WAV()
			saying("No")(o)
		}},
		{checkup.Vibration, checkup.NotFelt, saying("No")},
		{checkup.Saving, checkup.NotSaved, saying("No")},
		{checkup.Saving, checkup.NotSaved, finding(checkup.Findings{Error: "AbortError"})},
		{checkup.Storage, checkup.StorageFull, storing(problem.StorageFull.Errorf("full"))},
		{checkup.Storage, checkup.StorageRefused, storing(problem.Storage.Errorf("no"))},
		{checkup.Storage, checkup.StorageRefused, storing(nil)},
		{checkup.Offline, checkup.NotKept, finding(checkup.Findings{Obstacle: "not-kept"})},
		{checkup.Offline, checkup.NoRoomToKeep, finding(checkup.Findings{Obstacle: "storage-full"})},
		{checkup.Offline, checkup.PartlyKept, finding(checkup.Findings{Offline: true, Obstacle: "unreached"})},
		{checkup.Speed, checkup.TooSlow, finding(checkup.Findings{Seconds: 16})},
		{checkup.Speed, checkup.NotMixed, finding(checkup.Findings{Error: "Error"})},
	} {
		o := newOwner(t, nil)
		o.device.Vibrates = true
		o.skipTo(c.id)
		c.act(o)
		o.expect(c.id, c.want)
		if o.Track() != nil {
			t.Errorf("the sound goes on after %s", c.want)
		}
		if o.frame.Progress.Step == checkup.Advising {
			o.tap("Go on")
		}
		o.skipTo("")
		for _, row := range o.frame.Question.Parts.Checks {
			if row.ID == c.id && (row.Verdict != checkup.Failed || row.Finding.IsZero() || row.Advice.IsZero()) {
				t.Errorf("%s is shown as %+v", c.want, row)
			}
		}
		if got := o.frame.Question.Text.String(); got != "1 thing needs a look" {
			t.Errorf("%s is summed up as %q", c.want, got)
		}
	}
}

func TestACheckIsTriedAgainAndSkippingThatKeepsItsResult(t *testing.T) {
	o := newOwner(t, nil)
	o.open()
	o.begin()
	o.tap("No")
	o.tap("Try again")
	o.tap("Skip this check")
	o.expect(checkup.Sound, checkup.NotHeard)
	o.skipTo("")
	o.send(o.frame.Question.Parts.Checks[0].Again.Command)
	o.begin()
	o.tap("Yes")
	if got := o.frame.Question.Text.String(); got != "Nothing failed, but not everything was tried" {
		t.Errorf("it went on to %q", got)
	}
	o.tap("Check everything again")
	if p := o.frame.Progress; p.At != checkup.Sound || len(p.Results) > 0 {
		t.Errorf("it starts again with %+v", p)
	}
}

func TestLeavingStopsTheSoundAndIsNoFailure(t *testing.T) {
	o := newOwner(t, nil)
	o.skipTo(checkup.Locked)
	o.begin()
	key := o.Track().Parts[0].Key
	o.do(screen.Tap{Back: true})
	if _, err := o.Sound(key); err == nil || o.IsOpen() {
		t.Error("it is still open, or playing")
	}
	o.open()
	o.tap("Start the story")
}

func TestSettingsThatSilenceAGameAreToldAndDoNotSilenceTheCheck(t *testing.T) {
	usual := newOwner(t, nil)
	evening := usual.Evening()
	evening.Stage = testkit.Must(evening.Stage.With(fixture.Typed{
		settings.VoiceVolume:     "0",
		settings.DiscussionMusic: "on",
	}.Choices()))
	silenced := newOwner(t, nil)
	silenced.Evening = func() host.Snapshot { return evening }
	for _, o := range []*owner{usual, silenced} {
		o.open()
		o.begin()
	}
	if usual.Track().Key != silenced.Track().Key {
		t.Error("the check sounds different")
	}
	silenced.tap("Yes")
	silenced.expect(checkup.Sound, checkup.HeardButOff)
}

func TestWhatWasNotOfferedIsRefusedAndWhatIsUnknownIsDropped(t *testing.T) {
	o := newOwner(t, nil)
	stored := `{"at": "torch", "results": {"torch": {"outcome": "heard"}, "sound": {"outcome": "Ann"}}}`
	testkit.Check(t, json.Unmarshal([]byte(stored), &o.frame.Progress))
	o.open()
	if p := o.frame.Progress; p.At != checkup.Sound || len(p.Results) > 0 {
		t.Errorf("it opens with %+v", p)
	}
	for _, command := range []checkup.Command{
		{Do: checkup.Answer, Answer: checkup.Heard},
		{Do: checkup.Again, Check: "torch"},
		{Do: "dance"},
	} {
		_, err := o.Do(checkup.Tap{Tap: screen.Tap{Choice: command.ID()}, Progress: o.frame.Progress}, nil)
		if problem.CodeOf(err) != problem.BadInput {
			t.Errorf("%+v gave %v", command, err)
		}
	}
}

func TestTheReportNamesTheBrowserAndNothingOfTheOwners(t *testing.T) {
	for want, agent := range map[string]string{
		"iOS 17.5, Safari 17.5":  "(iPhone; CPU iPhone OS 17_5_1 like Mac OS X) Version/17.5 Mobile Safari/604.1",
		"iOS 15.8, Chrome 120":   "(iPhone; CPU iPhone OS 15_8 like Mac OS X) CriOS/120.0 Safari/604.1 Ann",
		"iPadOS, Safari 18.1":    "(Macintosh; Intel Mac OS X 10_15_7) Version/18.1 Safari/605.1.15",
		"Android 13, Edge 120":   "(Linux; Android 13; Ann's phone) Chrome/120.0 Safari/537.36 EdgA/120.0",
		"Android 10, WebView 97": "(Linux; Android 10; Ann; wv) Version/4.0 Chrome/97.0 Mobile Safari/537.36",
		"Android 9, Firefox 128": "(Android 9; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0",
		"?, ?":                   "Ann's browser",
	} {
		o := newOwner(t, fixture.Typed{settings.Pack: "widow"})
		o.device = checkup.Device{Agent: agent, Touch: true, Installed: true, Version: "https://ann.example/"}
		o.skipTo(checkup.Saving)
		o.found.Error = "Ann.txt is a TypeError"
		o.begin()
		if isApple := strings.HasPrefix(want, "i"); strings.Contains(o.text(), "Save to Files") != isApple {
			t.Errorf("%s is told %q", want, o.text())
		}
		o.tap("Go on")
		o.skipTo("")
		report := o.frame.Question.Parts.Report.Text.String()
		if !strings.Contains(report, "\n"+want+", from the Home Screen\n") {
			t.Errorf("want %q in\n%s", want, report)
		}
		for _, name := range []string{"ann", "widow", ".txt", "http"} {
			if strings.Contains(strings.ToLower(report), name) {
				t.Errorf("%q is in\n%s", name, report)
			}
		}
	}
}

func TestEachMixIsOfANightThatWasNeverMixed(t *testing.T) {
	o := newOwner(t, nil)
	o.skipTo(checkup.Speed)
	first := o.frame.Question.Then.Night
	o.open()
	second := o.frame.Question.Then.Night
	if _, err := o.Sound(second); err != nil || first == second {
		t.Errorf("the keys are %s and %s: %v", first, second, err)
	}
}
