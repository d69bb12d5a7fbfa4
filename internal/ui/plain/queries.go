package plain

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/store"
	"deceivers/internal/ui/session"
)

// A query answers a command that enters nothing.
type query func(host.Snapshot) []phrase.Phrase

var queries = map[game.Verb]query{
	host.Status:  func(s host.Snapshot) []phrase.Phrase { return Status(session.Public(s)) },
	host.Secrets: secrets,
	host.Roles:   roles,
	host.Score:   ofGame(func(s host.Snapshot) []phrase.Phrase { return menu.Standings(s.Game) }),
	host.Turns:   turns,
	host.Votes:   ofGame(menu.EarlierVotes),
	host.Names:   ofGame(menu.NameLines),
	host.Games:   pastGames,
	host.Bin:     bin,
	host.Records: regulars,
	host.BGStats: ofGame(menu.LinkLines),
	host.Result:  ofGame(result),
	host.Help:    help,
}

// menusOf keeps to English unless a language is set by name, since programs read these lines whatever the narrator.
// A user's own pack does get its own names for things.
func menusOf(s host.Snapshot) languages.Menus {
	menus := languages.For(s.Stage.Settings.Language)
	if s.Stage.Pack.BuiltIn() {
		return menus
	}
	return menus.With(s.Stage.Pack.ScreenWords(menus.Tag))
}

func ofGame(look query) query {
	return func(s host.Snapshot) []phrase.Phrase {
		if s.Game == nil {
			return []phrase.Phrase{say("No game is open.")}
		}
		return look(s)
	}
}

func secrets(s host.Snapshot) []phrase.Phrase {
	lines := Secrets(session.Typed(s))
	for _, notice := range s.Notices {
		if notice.HasSecret() {
			lines = append(lines, say("Note: %s", notice.Revealed().Text))
		}
	}
	return lines
}

func regulars(s host.Snapshot) []phrase.Phrase {
	all := s.Record()
	return append(menu.RegularLines(all), menu.DoubtLines(all)...)
}

func result(s host.Snapshot) []phrase.Phrase {
	if r := menu.ResultOf(*s.Game); r != nil {
		return r.Lines
	}
	return []phrase.Phrase{say("No game has been finished yet.")}
}

func roles(s host.Snapshot) (lines []phrase.Phrase) {
	for _, card := range session.Public(s).Roles {
		explained := menu.Explain(s.Stage, card.Role, menusOf(s))
		lines = append(lines, say("%s: %s If banished: %s.", card.Name, explained, card.IfBanished))
	}
	return lines
}

func turns(s host.Snapshot) []phrase.Phrase {
	return append(menu.SheetLines(s.Stage), say("As text: %s", s.Stage.SheetText()))
}

func pastGames(s host.Snapshot) (lines []phrase.Phrase) {
	if s.Game != nil {
		return []phrase.Phrase{say("Past games are listed in the lobby.")}
	}
	past := s.Past()
	for i, listed := range past.Evenings {
		lines = append(lines, say("%d. %s", i+1, listed.Phrase()))
		if g, err := s.Evening(listed.ID); err == nil {
			lines = append(lines, menu.Story(g)...)
		}
	}
	for _, err := range past.Unreadable {
		lines = append(lines, phrase.Of(err))
	}
	if past.Older() > 0 {
		lines = append(lines, say("%s: type %s", say("Older games (%d more)", past.Older()), host.Older))
	}
	return lines
}

func bin(s host.Snapshot) []phrase.Phrase {
	things, err := s.Bin()
	if err != nil {
		return []phrase.Phrase{phrase.Of(err)}
	}
	lines := []phrase.Phrase{menu.AboutBin(things)}
	for _, thing := range things {
		lines = append(lines, say("%s: type %s", menu.BinLine(thing), restoring(thing)))
	}
	return lines
}

func restoring(thing store.Binned) string {
	return host.RestoreFromBin(thing.ID).String()
}

// binned says what a command has put in the bin, and how to get it back.
func binned(things []store.Binned) (lines []phrase.Phrase) {
	for _, thing := range things {
		lines = append(lines, thing.Told(), say("%s: type %s", say("Bring it back"), restoring(thing)))
	}
	return lines
}

func help(host.Snapshot) (lines []phrase.Phrase) {
	for _, c := range host.Commands() {
		lines = append(lines, say("%s: %s", c.Usage, c.Help))
	}
	return append(lines,
		say("%s", phrase.Commas(host.Queries)),
		say(`A player is a name, its start or a seat number. Put "quotes" around a name with spaces.`),
	)
}
