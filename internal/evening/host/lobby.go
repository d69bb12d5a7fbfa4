package host

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/words"
	"deceivers/rules"
)

// arrive resumes or creates the game that the options name, or opens the lobby.
func (h *Host) arrive() error {
	names := h.opts.Names
	if saved, err := game.Read(h.opts.Previous); err == nil && h.opts.File == "" && h.opts.describe(saved) {
		h.opts.File = h.opts.Previous
	}
	if h.opts.File != "" {
		if saved, err := game.Read(h.opts.File); err == nil {
			if !h.opts.describe(saved) {
				h.notice(h.opts.File + " is a game already, and keeps its own players, deck and seed")
			}
			return h.open(h.opts.File, nil)
		} else if !errors.Is(err, os.ErrNotExist) && !errors.Is(err, game.ErrEmpty) {
			return err
		}
	}
	if err := h.dress(nil); err != nil {
		return err
	}
	unnamed := names == nil && h.opts.Players != 0
	if h.opts.Deck != "" || unnamed {
		if _, err := h.deck(h.opts.Players); err != nil {
			return err
		}
	}
	if unnamed {
		for seat := range h.opts.Players {
			names = append(names, fmt.Sprint("Player ", seat+1))
		}
	}
	if names == nil {
		h.findResumes()
		return nil
	}
	if h.opts.Players != 0 && h.opts.Players != len(names) {
		return fmt.Errorf("there are %s for %d players", words.Count(len(names), "name"), h.opts.Players)
	}
	return h.create(names)
}

// describe reports whether the options for a new game would fit this one.
func (o Options) describe(g *game.Game) bool {
	named := func(names []string) bool {
		return slices.EqualFunc(o.Names, names, func(a, b string) bool { return words.Fold(a) == words.Fold(b) })
	}
	deck := g.Setup.Deck
	custom, _ := deck.Roles().ParseDeck(o.Deck) // one that does not parse does not match
	return (o.Names == nil || named(g.Setup.Names) || named(g.Table().Names())) &&
		(o.Players == 0 || o.Players == deck.Players()) &&
		(o.Seed == nil || *o.Seed == g.Setup.Seed) &&
		(o.Deck == "" || custom.Cards() == deck.Cards() && !slices.ContainsFunc(custom, func(s rules.Stack) bool { return s.Copies != deck.Copies(s.ID) }))
}

// dress readies the narrator: a saved game's settings win over the config's,
// and this evening's choices over both.
func (h *Host) dress(saved settings.Settings) error {
	config, err := settings.Load(h.opts.Config)
	if err != nil {
		return err
	}
	s, err := stage.Open(settings.Merge(config, saved), h.chosen)
	if err != nil {
		return err
	}
	h.stage, h.notices = s, append(h.notices, s.Warnings...)
	return nil
}

// deck returns the custom deck if there is one, and otherwise the printed one.
func (h *Host) deck(players int) (rules.Deck, error) {
	return stage.Deck(h.stage.Pack.Roles, h.opts.Deck, players)
}

// portable returns the settings that a game keeps, with paths that work from any folder.
func portable(s settings.Settings) settings.Settings {
	s = settings.Merge(s)
	delete(s, settings.Welcomed)
	if name, err := pack.Locate(s[settings.Pack]); err == nil {
		s[settings.Pack] = name
	}
	if path, err := filepath.Abs(s[settings.Script]); err == nil && s[settings.Script] != "" {
		s[settings.Script] = path
	}
	return s
}

func (h *Host) create(typed []string) error {
	names, err := rules.TidyNames(typed)
	if err != nil {
		return err
	}
	deck, err := h.deck(len(names))
	if err != nil {
		return err
	}
	path := h.opts.File
	if path == "" {
		if path, err = h.opts.Shelf.NewPath(); err != nil {
			return err
		}
	}
	return h.open(path, &game.Setup{Names: names, Deck: deck, Seed: h.newSeed(), Settings: portable(h.stage.Settings)})
}

// open takes a game, which is created from setup if the file has none.
func (h *Host) open(path string, setup *game.Setup) error {
	g, err := game.Open(path, setup)
	if err != nil {
		return err
	}
	if g.Repaired != "" {
		h.notice("the game's last record was torn, and has been dropped; the file as it was is kept as " + g.Repaired)
	}
	if setup == nil {
		if err := h.dress(g.Setup.Settings); err != nil {
			g.Close()
			return err
		}
		if now := portable(h.stage.Settings); !maps.Equal(settings.Merge(g.Setup.Settings, now), g.Setup.Settings) {
			_ = g.Set(now) // a full disk is reported at the first entry
		}
	}
	_ = h.opts.Shelf.Add(path) // the game is safe in its own file either way
	h.hush()
	h.game, h.opts.File = g, ""
	h.watchTimer()
	return nil
}

func (h *Host) leave() {
	h.hush()
	if h.game != nil {
		h.game.Close()
	}
	h.game, h.nights, h.guide = nil, nil, 0
	h.watchTimer()
}

func (h *Host) toLobby(string) error {
	h.leave()
	h.findResumes()
	return nil
}

func (h *Host) findResumes() {
	const looked, offered = 10, 3
	h.resumes = nil
	paths := h.opts.Shelf.Paths()
	for _, path := range paths[:min(len(paths), looked)] {
		g, err := game.Read(path)
		if err != nil {
			h.notice(err.Error())
			continue
		}
		if matches := g.Matches(); g.Table().Phase() != rules.Over && len(h.resumes) < offered {
			h.resumes = append(h.resumes, matches[len(matches)-1])
		}
	}
}

func (h *Host) inLobby() error {
	if h.game != nil || h.nights != nil {
		return errors.New("a game is under way: enter lobby first to put it away")
	}
	return nil
}

// splitNames reads names that are parted by blanks or, even inside quotes, by commas.
func splitNames(typed string) ([]string, error) {
	all, err := game.Split(typed)
	var names []string
	for _, w := range all {
		if w.Sign != 0 {
			return nil, fmt.Errorf("put quotes around a name that has %c in it", w.Sign)
		}
		names = append(names, words.CommaList(w.Text)...)
	}
	return names, err
}

func (h *Host) newGame(typed string) error {
	names, err := splitNames(typed)
	if err := errors.Join(h.inLobby(), err); err != nil {
		return err
	}
	return h.create(names)
}

func (h *Host) resume(typed string) error {
	if err := h.inLobby(); err != nil {
		return err
	}
	n, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || n < 1 || n > len(h.resumes) {
		return fmt.Errorf("there is no unfinished game number %q", typed)
	}
	return h.open(h.resumes[n-1].File, nil)
}
