package phone

import (
	"deceivers/internal/evening/host"
)

// Rejoin offers again the night that the page has gone on playing since an earlier host stopped, so that a table
// with its eyes shut notices nothing. The page then reports how far it is. For any other key it does nothing.
func (a *App) Rejoin(key string) {
	if how, found := howNightBegan(a.Host.Snapshot(), key); found {
		_, _ = a.Host.Run(host.PlayNight(how)) // or else the screen says that the night was interrupted
	}
}

// howNightBegan finds where an interrupted night has to start from to have this key.
func howNightBegan(now host.Snapshot, key string) (how host.NightStart, found bool) {
	if now.Game == nil || !now.Game.NightBegun {
		return "", false
	}
	if isComingNight(now, key) {
		return host.Again, true
	}
	untouched := *now.Game
	untouched.NightActed = false
	now.Game = &untouched
	return host.Fresh, isComingNight(now, key)
}
