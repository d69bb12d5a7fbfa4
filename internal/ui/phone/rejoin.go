package phone

import (
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/show"
)

// Rejoin takes up the night that the page has gone on playing since an earlier host stopped, so that
// a table with its eyes shut notices nothing. For any other track it does nothing.
func (a *App) Rejoin(playing show.Track) {
	how, found := howNightBegan(a.Host.Snapshot(), playing.Key)
	if !found {
		return
	}
	if _, err := a.Host.Run(host.PlayNight(how)); err != nil {
		return // the screen says that the night was interrupted
	}
	track := a.Host.Snapshot().Track
	if track == nil {
		return
	}
	report := show.Report{Track: track.ID, Position: playing.Position, State: show.Playing}
	if playing.Paused {
		report.State = show.Held
	}
	a.Host.Report(report)
}

// howNightBegan finds where an interrupted night has to start from to have this key.
func howNightBegan(now host.Snapshot, key string) (how host.NightStart, found bool) {
	if now.Game == nil || !now.Game.NightBegun {
		return "", false
	}
	isComing := func() bool {
		night := now.ComingNight()
		return night != nil && night.Key == key
	}
	if isComing() {
		return host.Again, true
	}
	untouched := *now.Game
	untouched.NightActed = false
	now.Game = &untouched
	return host.Fresh, isComing()
}
