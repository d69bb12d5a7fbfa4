package host

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

// This file reads typed commands, for the line mode and the API. Each becomes the Command that a menu would send.

// Line is a command as it was typed. It is read against the evening as it is when it is carried out.
func Line(typed string) Command {
	return Command{text: typed, plan: func(from Snapshot) (action, error) { return planLine(from, typed) }}
}

func planLine(from Snapshot, line string) (action, error) {
	if len(line) > game.LongestCommand {
		return nil, game.ErrTooLong
	}
	verb, rest := game.Cut(line)
	for _, u := range usages {
		if u.verb == verb {
			return u.plan(from, rest)
		}
	}
	if slices.Contains(Queries, verb) {
		return nil, problem.BadInput.Errorf(
			"%s enters nothing: it works only in the line mode, on a line by itself",
			verb,
		)
	}
	var verbs []game.Verb
	for _, c := range Commands() {
		verbs = append(verbs, c.Verb)
	}
	if !slices.Contains(verbs, verb) {
		suggestion := words.Suggest(string(verb), append(verbs, Queries...))
		return nil, problem.BadInput.Errorf("unknown command %q: %s", verb, suggestion)
	}
	return func(e *evening) (result, error) { return e.enterLine(line) }, nil
}

// plan returns the command's action, which answers with the verb and what followed it.
func (u usage) plan(from Snapshot, rest string) (action, error) {
	if rest != "" && u.forms == string(u.verb) {
		return nil, problem.BadInput.Errorf("%s takes nothing after it", u.verb)
	}
	c, err := u.read(from, rest)
	if err != nil {
		return nil, err
	}
	act, err := c.plan(from)
	if err != nil {
		return nil, err
	}
	return func(e *evening) (result, error) {
		r, err := act(e)
		r.text = words.Line(string(u.verb) + " " + cmp.Or(c.echo, rest))
		return r, err
	}, nil
}

// A reader takes what follows a verb. With an error, its Command means nothing.
type reader func(from Snapshot, typed string) (Command, error)

func bare(command func() Command) reader {
	return func(Snapshot, string) (Command, error) { return command(), nil }
}

func readNumber(command func(players int) Command) reader {
	return func(_ Snapshot, typed string) (Command, error) {
		players, err := strconv.Atoi(typed)
		if err != nil {
			return Command{}, problem.BadInput.Errorf("%q is not a number of players", typed)
		}
		return command(players), nil
	}
}

func readPlayers(command func(names []string) Command) reader {
	return func(from Snapshot, typed string) (Command, error) {
		players, err := game.Names(typed, from.Stage.Menus().And...)
		return command(players), err
	}
}

func readNight(_ Snapshot, typed string) (Command, error) {
	how := NightStart(words.Fold(typed))
	if how != AsUsual && how != Again && how != Fresh {
		return Command{}, problem.BadInput.Errorf("write night, night again or night fresh")
	}
	return PlayNight(how), nil
}

func readTimer(_ Snapshot, typed string) (Command, error) {
	switch words.Fold(typed) {
	case timerOff:
		return StopTimer(), nil
	case timerPause:
		return PauseTimer(), nil
	case timerContinue:
		return ContinueTimer(), nil
	}
	amount, adding := strings.CutPrefix(words.Fold(typed), "+")
	length, err := words.Duration(amount, settings.ShortestTimer, settings.LongestTimer)
	c := StartTimer(length)
	if adding {
		c = ExtendTimer(length)
	}
	c.echo = words.WithUnit(typed)
	return c, err
}

func readGuide(from Snapshot, typed string) (Command, error) {
	if word, players := words.Cut(typed); word == guideFor {
		return readNumber(GuideNewGame)(from, players)
	}
	if words.Fold(typed) == guideDone {
		return CloseGuide(), nil
	}
	step, err := strconv.Atoi(typed)
	if err != nil || step < 1 || game.GuideStep(step) > game.GuideNewcomer {
		return Command{}, problem.BadInput.Errorf("the guide's steps run from 1 to %d", int(game.GuideNewcomer))
	}
	return OpenGuide(game.GuideStep(step)), nil
}

func readStory(_ Snapshot, typed string) (Command, error) {
	switch words.Fold(typed) {
	case "":
		return TellStory(), nil
	case storySkip:
		return ShowFinale(Paperwork), nil
	default:
		return Command{}, problem.BadInput.Errorf("write story or story skip")
	}
}

func readFinale(_ Snapshot, typed string) (Command, error) {
	finale, err := words.Choose(say("part of the ending"), typed, []Finale{Cheer, Settling, Retelling, Paperwork})
	return ShowFinale(finale), err
}

func readTitle(_ Snapshot, typed string) (Command, error) {
	if quoted, _ := game.Words(typed); len(quoted) == 1 && quoted[0].Quoted {
		typed = quoted[0].Text
	}
	return SetTitle(typed), nil
}

func readSample(_ Snapshot, typed string) (Command, error) {
	word, name := words.Cut(typed)
	if words.Fold(word) == stopWord {
		return StopSample(), nil
	}
	kind, err := words.Choose(say("thing to preview"), word, []Sample{OfNarrator, OfAmbience, OfTurn, OfPractice})
	return HearSample(kind, name), err
}

func readOutlet(from Snapshot, typed string) (Command, error) {
	outlet, err := words.Choose(say("place for sound"), typed, from.env.Outlets)
	return SendSoundTo(outlet), err
}

func readWelcome(_ Snapshot, typed string) (Command, error) {
	step, err := words.Choose(say("step"), typed, welcomeSteps)
	return WelcomeWith(step), err
}

func readSheet(from Snapshot, typed string) (Command, error) {
	changes, err := from.SheetChanges(typed)
	return UseSheet(typed, changes), err
}

func readSetting(from Snapshot, typed string) (Command, error) {
	typedName, value := words.Cut(typed)
	name, err := from.settingNamed(typedName, value)
	if err != nil {
		return Command{}, err
	}
	c := ChooseValue(name, settings.Value{Typed: value})
	if name.Declaration().IsTime() {
		c.echo = strings.TrimSuffix(typed, value) + words.WithUnit(value)
	}
	return c, nil
}

// settingNamed reads a setting's name or an option's. Where a script's option
// has a setting's name, option.NAME means the option, and so does a value that only it takes.
func (s Snapshot) settingNamed(typed, value string) (settings.Name, error) {
	settable := settings.Settable()
	var options []settings.Name
	for _, o := range s.Stage.Script.Options() {
		options = append(options, settings.Name(o.Name))
	}
	name, err := words.Choose(say("setting"), typed, slices.Concat(settable, options))
	if option, prefixed := strings.CutPrefix(words.Key(typed), settings.OptionPrefix); err != nil && prefixed {
		name, err = words.Choose(say("option"), option, options)
		return settings.Option(string(name)), err
	}
	if err != nil || !slices.Contains(settable, name) {
		return settings.Option(string(name)), err
	}
	_, _, notOption := s.Stage.Script.Choose(string(name), value)
	_, notSetting := settings.Parse(name, value)
	if notOption == nil && notSetting != nil {
		return settings.Option(string(name)), nil
	}
	return name, nil
}

var errNameUsage = problem.BadInput.Errorf(
	`write name Ann, name Shaun like Sean, name Ann none or name Ann auto, with "quotes" around a name that has spaces`,
)

func readName(from Snapshot, typed string) (Command, error) {
	all, err := game.Words(typed)
	if err != nil {
		return Command{}, err
	}
	if len(all) == 0 {
		return Command{}, errNameUsage
	}
	player, err := from.playerCalled(all[0])
	if err != nil || len(all) == 1 {
		return HearName(player), err
	}
	wish, err := readWish(from, all[1:])
	return SayNameAs(player, wish), err
}

// playerCalled finds a player as other commands do. A name in quotes, or in the lobby, need not have a seat yet.
func (s Snapshot) playerCalled(typed game.Word) (string, error) {
	if typed.Quoted || s.Game == nil || !s.Game.Named() {
		return tidyName(typed.Text)
	}
	seat, err := s.Game.Table().Find(typed.Text)
	if err != nil {
		return "", err
	}
	return s.Game.Table().Player(seat).Name, nil
}

func readWish(from Snapshot, typed []game.Word) (names.Wish, error) {
	how := words.Fold(typed[0].Text)
	switch {
	case len(typed) == 1 && how == noName:
		return names.Wish{Silent: true}, nil
	case len(typed) == 1 && how == settings.Auto:
		return names.Wish{}, nil
	case len(typed) != 2 || how != nameLike:
		return names.Wish{}, errNameUsage
	}
	narrator := from.Stage.Pack
	like := words.Tidy(typed[1].Text)
	if _, found := narrator.FindName(like); !found {
		suggestion := words.Suggest(like, names.Nearest(narrator, like, 3))
		return names.Wish{}, problem.NotFound.Errorf("%s cannot say %q: %s", narrator.Name, like, suggestion)
	}
	return names.Wish{Like: like}, nil
}

func readResume(from Snapshot, typed string) (Command, error) {
	saved, err := from.chosen(typed, from.numbers.resumes, from.Resumes)
	return ResumeEvening(saved), err
}

func readReopen(from Snapshot, typed string) (Command, error) {
	saved, err := from.chosen(typed, from.numbers.games, from.pastEvenings)
	return ReopenEvening(saved), err
}

func readDelete(from Snapshot, typed string) (Command, error) {
	which, sure := words.Cut(typed)
	saved, err := from.chosen(which, from.numbers.games, from.pastEvenings)
	if err != nil {
		return Command{}, err
	}
	if yes, _ := words.YesNo(sure); !yes {
		return Command{}, problem.BadInput.Errorf(
			"that would put this evening in the bin: %s. To do so, enter delete %s yes", saved.Phrase(), which,
		)
	}
	return DeleteEvening(saved), nil
}

func readBin(from Snapshot, typed string) (Command, error) {
	what, rest := words.Cut(typed)
	switch words.Fold(what) {
	case binRestore:
		return RestoreFromBin(rest), nil
	case binEmpty:
		return readEmptying(from, rest)
	default:
		return Command{}, problem.BadInput.Errorf("write bin restore ID, or bin empty yes")
	}
}

func readEmptying(from Snapshot, sure string) (Command, error) {
	things, err := from.Bin()
	if yes, _ := words.YesNo(sure); err == nil && !yes {
		err = problem.BadInput.Errorf(
			"that would delete %s for good: to do so, enter bin empty yes", store.Amount(things),
		)
	}
	return EmptyBin(things), err
}
