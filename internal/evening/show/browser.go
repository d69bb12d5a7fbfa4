package show

import (
	"math"
	"time"

	"deceivers/internal/evening/stage"
	"deceivers/narrator"
)

// A Browser is the Output of a moderator's page. It offers the page a [Track], and has no clock of its own:
// a show gets as far as the page says, and waits for as long as no page plays it.
type Browser struct {
	// FellSilent, unless it is nil, is called on another goroutine when a page stops reporting in mid-show.
	FellSilent func()

	now       *Show
	startsAt  narrator.Samples // where that lies in the track
	cuesBegun int
	paused    bool  // by someone's wish, rather than for want of a page
	track     Track // of now, by itself

	discussion Discussion
	timer      *timerTrack // while a timer runs, the page plays this in place of track

	page    sighting
	silence *time.Timer // calls FellSilent
	tracks  int         // how many have been offered
}

// Play is part of [Output].
func (b *Browser) Play(s Show) {
	if b.timer != nil && isWarning(s.Scene()) {
		if start, has := b.timer.warnings[s.Scene()]; has && b.page.state != Ended {
			b.begin(s, start)
		}
		return
	}
	b.begin(s, 0)
	b.page = sighting{}
	b.track = b.numbered(s.Track())
	b.remakeTimer()
}

func (b *Browser) begin(s Show, at narrator.Samples) {
	b.now = &s
	b.startsAt = at
	b.cuesBegun = 0
	b.paused = false
}

// Pause is part of [Output]. A timer waits for nobody.
func (b *Browser) Pause(paused bool) { b.paused = paused && b.timer == nil }

// Stop is part of [Output].
func (b *Browser) Stop() {
	cutShort := b.now != nil && !b.isOver()
	b.now = nil
	if cutShort {
		b.remakeTimer()
	}
}

func (b *Browser) isOver() bool { return b.page.position >= b.startsAt+b.now.Timeline.Length }

// Discuss is part of [Output].
func (b *Browser) Discuss(d Discussion) {
	b.discussion = d
	if b.now != nil && isWarning(b.now.Scene()) { // it was of the last timer
		b.now = nil
	}
	b.remakeTimer()
}

// remakeTimer opens the timer's track with the show, so the page's place in that is the same in either track.
func (b *Browser) remakeTimer() {
	if b.now == nil {
		b.page = sighting{}
	}
	b.timer = newTimerTrack(b.discussion, b.progress())
	if b.timer != nil {
		b.timer.track = b.numbered(b.timer.track)
		b.paused = false
	}
}

func (b *Browser) numbered(t Track) Track {
	b.tracks++
	t.ID = b.tracks
	return t
}

// Report takes the page's word of where it has got to.
func (b *Browser) Report(r Report) (news News) {
	if offered := b.currentTrack(); offered == nil || offered.ID != r.Track {
		return news
	}
	expected := b.progress()
	b.page = sightingOf(r)
	if r.State == Held || r.State == Resumed {
		b.Pause(r.State == Held)
	}
	b.awaitReport()
	news.Noticeable = r.State != Playing
	if b.now == nil {
		return news
	}
	for _, cue := range b.now.Timeline.Cues[b.cuesBegun:] {
		if b.startsAt+cue.Start > b.page.position {
			break
		}
		news.Cues = append(news.Cues, cue)
		b.cuesBegun++
	}
	news.Ended = b.isOver()
	news.Noticeable = news.Noticeable || news.Ended || differ(expected, b.progress())
	return news
}

func differ(a, b *Progress) bool {
	return a.Paused != b.Paused || a.Coming != b.Coming || math.Abs(a.Position-b.Position) > unnoticed
}

func (b *Browser) awaitReport() {
	if b.silence != nil {
		b.silence.Stop()
	}
	if b.FellSilent != nil && b.page.isMoving() {
		b.silence = time.AfterFunc(longestSilence, b.FellSilent)
	}
}

// Status is part of [Output].
func (b *Browser) Status() Status {
	return Status{Show: b.progress(), Track: b.currentTrack(), Music: b.music()}
}

func (b *Browser) progress() *Progress {
	if b.now == nil {
		return nil
	}
	p := Progress{Show: *b.now, Position: (b.page.position - b.startsAt).Seconds()}
	switch {
	case b.paused:
		p.Paused = true
	case b.page.state == "":
		p.Coming = true
	case b.page.isMoving():
		p = p.After(time.Since(b.page.at))
	default:
		p.Paused = true
	}
	return &p
}

func (b *Browser) currentTrack() *Track {
	var track Track
	switch {
	case b.page.state == Ended:
		return nil
	case b.timer != nil:
		track = b.timer.current()
	case b.now != nil:
		track = b.track
		track.Position = b.page.position.Seconds()
		track.Paused = b.paused
	default:
		return nil
	}
	if b.now != nil {
		track.Show = b.now.ID
		track.ShowStart = b.startsAt
	}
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
