package phone

import (
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/pack"
	"deceivers/internal/scene"
)

// On a first visit the day's sound may still be on its way at dawn. The table does not wait for it.

// hasDaysSound asks the site until it says yes.
func (a *App) hasDaysSound(now host.Snapshot) bool {
	narrator := now.Stage.Settings.Pack
	if _, has := a.arrived.Load(narrator); has {
		return true
	}
	isGuide := func(file string) bool { return file == a.packs.catalogue.Bundles[pack.Default][RestBundle] }
	has := a.packs.site.Has(slices.DeleteFunc(a.packs.needs(narrator), isGuide))
	if has {
		a.arrived.Store(narrator, true)
	}
	return has
}

// isInCaptions reports whether what is said now is only shown. Whatever is for shut eyes has to be heard.
func (a *App) isInCaptions(now host.Snapshot) bool {
	isDay := now.Game != nil && !now.Game.AtStart() && now.Activity != host.EyesShut
	wakesEveryone := now.Show != nil && now.Show.Scene() == scene.WakeEveryone
	return isDay && !wakesEveryone && !a.hasDaysSound(now)
}

func isComingNight(now host.Snapshot, key string) bool {
	night := now.ComingNight()
	return night != nil && night.Key == key
}
