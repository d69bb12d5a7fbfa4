package session

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
)

// This file keeps open menus in the host's store, so that closing a page or the program loses nothing that is half entered.

// Past this many, those that were changed longest ago are dropped.
const mostKept = 16

// openMenus are one screen's.
type openMenus struct {
	Screen string     `json:"screen"`
	Table  string     `json:"table"` // see [tableOf]
	Trail  menu.Trail `json:"trail"`
	Typed  string     `json:"typed,omitempty"`
	At     time.Time  `json:"at"`
}

// tableOf changes with each public entry, and with a deal or a swap.
func tableOf(now host.Snapshot) string {
	if now.Game == nil {
		return "lobby"
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendln(nil, placeOf(now), now.Game.Secrets())))
}

// fits reports whether the table is where it was, and so can be asked the same question.
func (m openMenus) fits(now host.Snapshot) bool {
	if len(m.Trail) == 0 || m.Table != tableOf(now) {
		return false
	}
	playedSince := func(g game.State) bool { return g.LastPlayed().After(m.At) }
	return now.Game != nil || !slices.ContainsFunc(now.Latest().Games, playedSince)
}

func (m openMenus) halfEntered() bool { return m.Typed != "" || m.Trail.HalfEntered() }

// readKept lists every screen's, newest first.
func readKept(now host.Snapshot) (all []openMenus) {
	if json.Unmarshal(now.KeptMenus(), &all) != nil {
		return nil
	}
	return all
}

// keptFor lists those that fit the table now.
func keptFor(now host.Snapshot) []openMenus {
	return slices.DeleteFunc(readKept(now), func(m openMenus) bool { return !m.fits(now) })
}

// reopen brings back this screen's own menus, or else the latest that any screen left half entered.
// A screen that is still open goes on with its own copy.
func (s *Session) reopen(now host.Snapshot) {
	s.mayReopen = false
	if len(s.trail) > 0 {
		return
	}
	all := keptFor(now)
	i := slices.IndexFunc(all, func(m openMenus) bool { return m.Screen == s.name })
	if i < 0 {
		i = slices.IndexFunc(all, openMenus.halfEntered)
	}
	if i < 0 || s.open(now, all[i].Trail) != nil {
		return
	}
	s.typed = all[i].Typed
	s.moves++
	s.questions++
	s.keep(now, all[i].Screen)
}

// keep stores this screen's menus if they have changed, in place of those of any screens that it has taken over from.
func (s *Session) keep(now host.Snapshot, takenOver ...string) {
	own := openMenus{Screen: s.name, Table: tableOf(now), Trail: s.trail, Typed: s.typed}
	var version []byte
	if len(own.Trail) > 0 {
		version, _ = json.Marshal(own) // every step is plain data
	}
	if string(version) == s.kept {
		return
	}
	s.kept = string(version)

	all := slices.DeleteFunc(readKept(now), func(m openMenus) bool {
		return m.Screen == s.name || slices.Contains(takenOver, m.Screen)
	})
	if len(own.Trail) > 0 {
		own.At = time.Now()
		all = slices.Insert(all, 0, own)
	}
	data, _ := json.Marshal(all[:min(len(all), mostKept)])
	_ = s.group.Host.KeepMenus(data) // the menus must work on a full disk, which the next entry will tell of
}
