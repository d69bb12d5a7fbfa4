package show

import (
	"time"

	"deceivers/internal/evening/stage"
	"deceivers/internal/scene"
	"deceivers/internal/sound/player"
)

// browserGrace lets a page that started late, and then fell silent, finish first.
const browserGrace = 1500 * time.Millisecond

// A Browser is the Output of a moderator's page. It offers the page a [Track], and keeps time by the page's reports.
type Browser struct {
	Listener Listener

	now   *performance
	clock *pageClock // of now
	track Track      // of now, by itself

	discussion Discussion
	timer      *timerTrack // while a timer runs, the page plays this in place of track

	tracks int // how many have been offered
}

// Play is part of [Output].
func (b *Browser) Play(s Show) {
	b.drop()
	playback := player.Silent(s.length() + browserGrace)
	b.now = perform(s, playback, b.Listener)
	b.clock = &pageClock{
		playback: playback,
		waits:    s.Scene() == scene.Night,
		changed:  func() { b.Listener.Stalled(s.ID) },
	}
	b.track = b.numbered(s.Track())
	if !isWarning(s.Scene()) { // the timer's track has those already
		b.remakeTimer()
	}
	if b.timer == nil {
		b.clock.awaitStart()
	}
}

// Pause is part of [Output].
func (b *Browser) Pause(paused bool) {
	if b.now != nil {
		b.clock.pause(paused)
	}
}

// Stop is part of [Output].
func (b *Browser) Stop() {
	cutShort := b.now.unfinished()
	b.drop()
	if cutShort {
		b.remakeTimer()
	}
}

func (b *Browser) drop() {
	if b.now != nil {
		b.now.stop()
		b.clock.stopWaiting()
	}
	b.now = nil
	b.clock = nil
}

// Discuss is part of [Output].
func (b *Browser) Discuss(d Discussion) {
	b.discussion = d
	b.remakeTimer()
}

func (b *Browser) remakeTimer() {
	b.timer = nil
	if b.discussion.left() <= 0 {
		return
	}
	b.Pause(false) // the timer waits for nobody
	b.timer = newTimerTrack(b.discussion, b.now.progress())
	if b.timer != nil {
		b.timer.track = b.numbered(b.timer.track)
	}
}

func (b *Browser) numbered(t Track) Track {
	b.tracks++
	t.ID = b.tracks
	return t
}

// Report sets the show's clock by its page, and says whether a screen would notice.
func (b *Browser) Report(r Report) (noticeable bool) {
	if b.now == nil || b.timer != nil || b.track.ID != r.Track {
		return false
	}
	if r.State == Ended {
		r.Position = (b.now.show.length() + browserGrace).Seconds() + 1
	}
	return b.clock.report(r)
}

// MissedCall reports whether the page has slept through the call of time, which then has to be played by itself.
func (b *Browser) MissedCall(r Report) bool {
	if r.State != Missed || b.timer == nil || b.timer.track.ID != r.Track || b.discussion.left() > 0 {
		return false
	}
	b.timer = nil
	return true
}

// Status is part of [Output].
func (b *Browser) Status() Status {
	progress := b.now.progress()
	if progress != nil && b.clock.isComing() {
		progress.Paused = false
		progress.Coming = true
	}
	return Status{Show: progress, Track: b.currentTrack(), Music: b.music()}
}

func (b *Browser) currentTrack() *Track {
	if b.timer != nil {
		return b.timer.current()
	}
	if b.now == nil {
		return nil
	}
	at, paused := b.clock.forPage()
	track := b.track
	track.Position = at.Seconds()
	track.Paused = paused
	return &track
}

// Music is the discussion's calm music, for a page to play round and round.
// Its last half minute is in the timer's Track.
type Music struct {
	Key   string  `json:"key"`
	Until float64 `json:"until,omitempty"` // in seconds from now

	Part Part `json:"-"`
}

func (b *Browser) music() *Music {
	left := b.discussion.left()
	hurrying := left != 0 && left <= stage.HurryTime
	if !b.discussion.hasMusic() || hurrying {
		return nil
	}
	loop := loopPart(b.discussion.Stage)
	return &Music{Key: loop.Key, Until: max(left-stage.HurryTime, 0).Seconds(), Part: loop}
}
