package host

import (
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/rules"
)

// betweenGames is true in the lobby, and until a deal's first night.
func (s Snapshot) betweenGames() bool { return s.Game == nil || s.Game.AtStart() }

// ReloadSettings takes up what another tab or program has chosen since this host last
// saw the config. A game under way keeps its own, so then it waits for the next.
func (h *Host) ReloadSettings() {
	from := h.Snapshot()
	if !from.betweenGames() {
		return
	}
	config, err := from.env.config().Load()
	if err != nil {
		return // the next change of a setting reports it
	}
	changes := config.Settings().All().Changing(from.config.Settings())
	changes = changes.Portable().Without(from.flags.Names()...)
	if changes.Changing(from.Stage.Settings).IsZero() {
		return
	}
	next, err := from.stageWith(changes)
	h.later(func(e *evening) bool {
		if e.stage != from.Stage || !e.snapshot().betweenGames() {
			return false // the next command tries again
		}
		e.config = config
		if err == nil {
			err = e.changeSettings(next, changes)
		}
		if err != nil {
			e.notice(AboutSettings, say("the settings were changed somewhere else, and cannot be used here: %v", err))
		} else {
			e.notice(AboutSettings, say("the settings were changed somewhere else, and apply here too"))
		}
		return true
	})
}

// Reread takes up the saved games, the settings and the narrator, after something has been brought back.
func (h *Host) Reread() {
	h.ReloadSettings()
	h.RereadNarrator()
	latest := h.Snapshot().env.readLatest()
	h.later(func(e *evening) bool {
		e.useLatest(latest)
		e.turn++
		return true
	})
}

// RereadNarrator takes up lines that have been spoken since it was read. No screen changes, so no tap is made stale.
func (h *Host) RereadNarrator() {
	from := h.Snapshot()
	afresh, err := from.stageWith(from.Stage.Settings.Only(settings.Pack))
	h.later(func(e *evening) bool {
		if err == nil && e.stage == from.Stage { // otherwise it goes on as it was read
			e.useStage(afresh)
		}
		return true
	})
}

// GiveUp is for a narrator that is about to be removed. It goes back to the default one, but not in the middle of a game.
func (h *Host) GiveUp(narrator string) error {
	now := h.Snapshot()
	if now.Stage.Settings.Pack != narrator {
		return nil
	}
	if now.Game != nil && now.Public().Phase != rules.Over {
		return problem.InUse.Errorf(
			"%s is narrating the game under way: finish that, or choose another narrator first", now.Stage.Pack.Name,
		)
	}
	return h.ChooseNarrator(pack.Default)
}

// ChooseNarrator reads it afresh, even if it is the narrator already.
func (h *Host) ChooseNarrator(name string) error {
	_, err := h.Run(ChooseValue(settings.Pack, settings.Value{Typed: name}))
	return err
}
