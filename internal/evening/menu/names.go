package menu

import (
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/names"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/rules"
)

// This file has the questions about how the narrator says the players' names.

// saysNames is false for a prompter too, since whoever reads can say any name.
func saysNames(s host.Snapshot) bool { return s.Stage.Settings.SayNames && s.Audible() }

// howCalled says what will become of one name.
func howCalled(n names.Name) phrase.Phrase {
	switch n.Source {
	case names.Known, names.Alike:
		return say("said as “%s”", n.As)
	case names.Recorded:
		return say("said from a recording")
	case names.Unchecked:
		return say("not said until it is checked, since “%s” may be wrong", n.As)
	case names.Shared:
		return say("not said, since “%s” could mean somebody else", n.As)
	case names.Declined:
		return say("not said, by choice")
	default:
		return say("not said, since the narrator does not know it")
	}
}

// NameLines says how each player at the table is called.
func NameLines(s host.Snapshot) (lines []phrase.Phrase) {
	if !s.Stage.Settings.SayNames {
		return []phrase.Phrase{say("No names are said. That is a setting.")}
	}
	for _, n := range s.Stage.Names(s.Game.Table().Names()) {
		lines = append(lines, say("%s: %s", n.Player, howCalled(n)))
	}
	if lines == nil {
		return []phrase.Phrase{say("This game has no names.")}
	}
	return lines
}

func hearName(n names.Name, everyone []string) Choice {
	return do(say("Hear %s", n.Player), host.HearName(n.Player, everyone...)).then(Stay)
}

func whoIsUnsaid(all []names.Name, unnamed []string) []phrase.Phrase {
	var unsaid []string
	for _, n := range all {
		if !n.Spoken() && n.Source != names.Declined && !slices.Contains(unnamed, n.Player) {
			unsaid = append(unsaid, n.Player)
		}
	}
	if unsaid == nil {
		return nil
	}
	return []phrase.Phrase{say("The narrator cannot say %s yet. Choose a name to teach it.", phrase.Or(unsaid))}
}

// allNames lists the players of a roster or a table.
type allNames struct{ Everyone []string }

func openAllNames(everyone []string) Choice {
	return open("names", say("How the names are said"), allNames{everyone})
}

func (a allNames) ask(s host.Snapshot) (Question, error) {
	everyone, err := rules.TidyNames(a.Everyone)
	if err != nil || len(everyone) == 0 || len(everyone) > rules.MostPlayers {
		return Question{}, host.ErrStale
	}
	q := Question{ID: Names, Text: say("How the names are said"), Selected: NoChoice}
	q.explain(say("Choose a name to change that. It is kept for other evenings."))
	for _, n := range s.Stage.Names(everyone) {
		change := open(
			"change "+n.Player,
			say("%s: %s", n.Player, howCalled(n)),
			oneName{Player: n.Player, Everyone: everyone},
		)
		q.Rows = append(q.Rows, buttons(change, hearName(n, everyone).sign("♪").onlyIf(n.Audible() && canPreview(s))))
	}
	return q, nil
}

// oneName offers every way to be called.
type oneName struct {
	Player   string
	Everyone []string
	Search   string // for a name that it sounds like
}

func (o oneName) ask(s host.Snapshot) (Question, error) {
	everyone, err := rules.TidyNames(o.Everyone)
	seat := slices.Index(everyone, o.Player)
	if err != nil || seat < 0 || len(everyone) > rules.MostPlayers {
		return Question{}, host.ErrStale
	}
	n := s.Stage.Names(everyone)[seat]
	q := Question{
		ID:       OneName,
		Text:     say("How is %s said?", o.Player),
		Selected: NoChoice,
		Parts:    Parts{Recordable: o.Player},
	}
	q.explain(say("Now it is %s.", howCalled(n)))
	if alike := o.alike(s, n); alike != nil {
		q.explain(say("Choose a name that it sounds like, to hear that."))
		q.Forms = o.search()
		q.offer(alike...)
	}
	if n.Audible() && canPreview(s) {
		q.offer(hearName(n, everyone))
	}
	if n.Source == names.Unchecked {
		right := do(say("“%s” is right", n.As), host.SayNameAs(o.Player, names.Wish{Like: n.As}))
		q.offer(right.named("right").then(Stay))
	}
	if n.Source != names.Declined {
		q.offer(do(say("Never say it"), host.SayNameAs(o.Player, names.Wish{Silent: true})).then(Stay))
	}
	if n.Wished {
		q.offer(do(say("Leave it to the narrator"), host.SayNameAs(o.Player, names.Wish{})).then(Stay))
	}
	if binned := s.BinnedRecording(o.Player); !binned.IsZero() {
		q.offer(bringBack(say("Bring the last recording back from the bin"), binned))
	}
	return q, nil
}

func (o oneName) alike(s host.Snapshot, now names.Name) (choices []Choice) {
	const most = 6
	typed := o.Search
	if typed == "" {
		typed = o.Player
	}
	for _, spelling := range names.Nearest(s.Stage.Pack, typed, most) {
		c := do(verbatim(spelling), host.SayNameAs(o.Player, names.Wish{Like: spelling})).then(Stay)
		c.Small = true
		choices = append(choices, c.current(now.Spoken() && now.As == spelling))
	}
	return choices
}

func (o oneName) search() []Form {
	const longest = 40
	return textForm(say("Sounds like"), "", say("Find"), func(typed string) Choice {
		letters := []rune(words.Tidy(typed))
		o.Search = string(letters[:min(len(letters), longest)])
		return Choice{Way: Edit, Step: o}
	})
}
