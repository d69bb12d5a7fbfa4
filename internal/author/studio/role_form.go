package studio

import (
	"slices"
	"strconv"
	"time"

	"deceivers/internal/author/edit"
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/rules"
)

// The fields of a house role's form.
const (
	roleName     = "name"
	roleSide     = "side"
	roleBanished = "banished"
	roleDoes     = "does"
	roleWake     = "wake"
	roleSleep    = "sleep"
	roleAbout    = "about"
	roleBefore   = "before"
	roleNights   = "nights"
	roleTime     = "time"
	rolePlayers  = "players"
)

// newRole is dealt and woken, so that inventing one is seen to do something.
func newRole() edit.HouseRole {
	role := rules.Role{Side: rules.GuestSide, Banished: rules.JustOut, JoinsAt: rules.FewestPrinted}
	return edit.HouseRole{Role: role, Turn: scripting.HouseTurn{Turn: scripting.Turn{Ability: scripting.Own}}}
}

func option(value string, label phrase.Phrase) screen.Option {
	return screen.Option{Value: value, Label: label}
}

func picked(name string, label phrase.Phrase, value string, options ...screen.Option) screen.Field {
	return screen.Field{Name: name, Kind: screen.OptionField, Label: label, Value: value, Options: options}
}

func (j *job) written(name string, label phrase.Phrase, value string) screen.Field {
	return screen.Field{
		Name:     name,
		Kind:     screen.WordsField,
		Label:    label,
		Value:    value,
		Language: j.draft.Pack.Language,
	}
}

func (j *job) roleForm(h edit.HouseRole) Form {
	killer, _ := j.draft.Pack.Roles.Get(rules.Killer) // every pack has these three
	leader, _ := j.draft.Pack.Roles.Get(rules.GangLeader)
	guest, _ := j.draft.Pack.Roles.Get(rules.Guest)
	about := j.written(roleAbout, say("A sentence for the list of roles, if you like"), h.About)
	about.Optional = true
	card := []screen.Field{
		{Name: roleName, Kind: screen.NameField, Label: say("Its name"), Value: h.Name},
		picked(roleSide, say("Wins with"), string(h.Side),
			option(string(rules.GuestSide), say("the guests")),
			option(string(rules.KillerSide), say("the %s", killer.Name)),
			option(string(rules.GangSide), say("the %s", leader.Name)),
		),
		picked(roleBanished, say("If banished"), string(h.Banished),
			option(string(rules.JustOut), say("Out; play goes on")),
			option(string(rules.TakesOne), say("Takes one player along")),
			option(string(rules.SideWins), say("Its own side wins")),
			option(string(rules.GuestsWin), say("The guests win")),
		),
	}
	deck := picked(rolePlayers, say("Takes the place of one %s", guest.Name), strconv.Itoa(h.JoinsAt))
	deck.Options = tables(h.JoinsAt)
	return Form{
		Fields: slices.Concat(card, j.turnFields(h), []screen.Field{about, deck}),
		Submit: choice(say("Save the role"), SaveRole, j.place).asPrimary().of(h.Name),
	}
}

func tables(chosen int) []screen.Option {
	options := []screen.Option{option(strconv.Itoa(rules.FewestPrinted), say("at every table"))}
	for players := rules.FewestPrinted + 1; players <= max(rules.MostPrinted, chosen); players++ {
		options = append(options, option(strconv.Itoa(players), say("with %d players or more", players)))
	}
	return append(options, option("0", say("only in a deck that you make yourself")))
}

// turnFields is empty for a role that the pack's script wakes.
func (j *job) turnFields(h edit.HouseRole) []screen.Field {
	script := j.draft.script()
	if h.Turn.Ability == "" && slices.Contains(script.Turns(), h.ID) {
		return nil
	}
	does := picked(roleDoes, say("At night"), h.Turn.Ability, option(scripting.Own, say("Wakes to words of its own")))
	wakes := &screen.Condition{Field: roleDoes, Values: []string{scripting.Own}}
	newNames := j.draft.Pack.ScreenWords(j.menus().Tag)
	for _, a := range script.Abilities() {
		about := newNames.In(j.inMenus(phrase.Stock(a.About)))
		does.Options = append(does.Options, option(a.ID, verbatim(about)))
		wakes.Values = append(wakes.Values, a.ID)
	}
	does.Options = append(does.Options, option("", say("Sleeps")))

	own := []screen.Field{
		j.written(roleWake, say("To wake it, say its name and what to do"), h.Wake),
		j.written(roleSleep, say("To send it back to sleep"), h.Sleep),
	}
	for i := range own {
		own[i].If = &screen.Condition{Field: roleDoes, Values: []string{scripting.Own}}
	}
	when := []screen.Field{j.placeField(h), nightsField(h.Turn), timeField(h.Turn.Time)}
	for i := range when {
		when[i].If = wakes
	}
	return slices.Concat([]screen.Field{does}, own, when)
}

func (j *job) placeField(h edit.HouseRole) screen.Field {
	field := picked(roleBefore, say("Its place in the night"), string(h.Turn.Before))
	for _, turn := range j.draft.script().Sheet(nil) {
		if other, _ := j.draft.Pack.Roles.Get(turn.Role); other.ID != h.ID {
			field.Options = append(field.Options, option(string(other.ID), say("before the %s", other.Name)))
		}
	}
	field.Options = slices.Insert(field.Options, 0, option("", say("after the others")))
	return field
}

func nightsField(t scripting.HouseTurn) screen.Field {
	field := picked(roleNights, say("Wakes"), pack.EveryNight,
		option(pack.EveryNight, say("every night")),
		option(pack.FirstNightOnly, say("first night")),
	)
	if t.FirstNight {
		field.Value = pack.FirstNightOnly
	}
	return field
}

func timeField(chosen time.Duration) screen.Field {
	field := picked(roleTime, say("Time to act"), chosen.String())
	for _, d := range settings.TimesToAct(chosen) {
		label := verbatim(words.Time(d))
		if d == 0 {
			label = say("as usual")
		}
		field.Options = append(field.Options, option(d.String(), label))
	}
	return field
}

// saveRole plays the turn, if that has its sound already.
func (j *job) saveRole() error {
	fields := j.tap.Fields
	h, found := j.draft.HouseRole(j.place.Role)
	if j.place.Role != "" && (!found || h.Name != j.tap.Of) {
		return errGone
	}
	h.Name = fields[roleName]
	h.Side = rules.Side(fields[roleSide])
	h.Banished = rules.Effect(fields[roleBanished])
	h.About = fields[roleAbout]
	h.JoinsAt, _ = strconv.Atoi(fields[rolePlayers]) // these two are picked from a list
	h.Turn.Time, _ = time.ParseDuration(fields[roleTime])
	h.Turn.Ability = fields[roleDoes]
	h.Turn.Before = rules.RoleID(fields[roleBefore])
	h.Turn.FirstNight = fields[roleNights] == pack.FirstNightOnly
	h.Wake = fields[roleWake]
	h.Sleep = fields[roleSleep]
	id, err := j.draft.SetRole(h)
	if err != nil {
		return err
	}
	j.place = j.rolePlace(id)
	j.tell(say("The %s is saved.", words.Tidy(h.Name)))
	j.tellWhatWent()
	if j.canPlayTurn() {
		j.then = new(j.listenToTurn())
	}
	return nil
}
