package menu

import (
	"slices"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A value is one that a setting can be given.
type value struct {
	typed string // as the command takes it
	label phrase.Phrase
}

// setTo offers a setting's values. Choosing one leads the given way.
func setTo(name settings.Name, current string, way Way, values []value) (choices []Choice) {
	for _, v := range values {
		choices = append(choices, do(v.label, host.Set, name, v.typed).current(v.typed == current).then(way))
	}
	return choices
}

// dial is a setting that has its own control in a menu.
func dial(now settings.Settings, name settings.Name, kind RowKind, label phrase.Phrase, values []value) Row {
	return valueRow(kind, label, setTo(name, now.Text(name), Stay, values)...)
}

// The stops of the sliders, in seconds.
var (
	actionSeconds = []time.Duration{3, 5, 6, 8, 10, 12, 15, 20, 30}
	timerSeconds  = []time.Duration{30, 60, 90, 120, 180, 240, 300, 420, 600, 900}
)

// stops lists a slider's times from 0, with the current one in its place if it came from a flag.
func stops(seconds []time.Duration, current time.Duration) []time.Duration {
	all := []time.Duration{0, current}
	for _, n := range seconds {
		all = append(all, n*time.Second)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func times(zero value, seconds []time.Duration, current time.Duration) []value {
	values := []value{zero}
	for _, d := range stops(seconds, current)[1:] {
		values = append(values, value{words.Time(d), verbatim(words.Time(d))})
	}
	return values
}

func volumes(current settings.Volume) (values []value) {
	all := []settings.Volume{current}
	for percent := settings.Volume(0); percent <= 200; percent += 10 {
		all = append(all, percent)
	}
	slices.Sort(all)
	for _, percent := range slices.Compact(all) {
		values = append(values, value{percent.String(), say("%s%%", percent.String())})
	}
	return values
}

var (
	noYes       = []value{{"no", say("no")}, {"yes", say("yes")}}
	shownHidden = []value{{"shown", say("shown")}, {"hidden", say("hidden")}}
	rooms       = []value{{string(settings.Quiet), say("quiet")}, {string(settings.Noisy), say("noisy")}}
	remarks     = []value{
		{string(narrator.AllRemarks), say("all")},
		{string(narrator.FewerRemarks), say("fewer")},
		{string(narrator.NoRemarks), say("none")},
	}
	paces = []value{
		{string(narrator.Slow), say("slow")},
		{string(narrator.Normal), say("normal")},
		{string(narrator.Fast), say("fast")},
	}
)

func usualDials(now settings.Settings) []Row {
	timerTimes := times(value{"off", say("off")}, timerSeconds, now.Timer)
	return []Row{
		dial(now, settings.Room, Switch, say("Room"), rooms),
		dial(now, settings.Pace, Switch, say("Pace"), paces),
		dial(now, settings.Timer, Slider, say("Discussion timer"), timerTimes),
	}
}

func otherDials(now settings.Settings) []Row {
	actionTimes := times(value{settings.Auto, say("by the pace")}, actionSeconds, now.ActionTime)
	return []Row{
		dial(now, settings.VoiceVolume, Slider, say("Voice volume"), volumes(now.VoiceVolume)),
		dial(now, settings.AmbienceVolume, Slider, say("Ambience volume"), volumes(now.AmbienceVolume)),
		dial(now, settings.MusicVolume, Slider, say("Music volume"), volumes(now.MusicVolume)),
		dial(now, settings.DiscussionMusic, Switch, say("Music under the discussion"), noYes),
		dial(now, settings.SayNames, Switch, say("Say the players' names"), noYes),
		dial(now, settings.Remarks, Switch, say("Remarks"), remarks),
		dial(now, settings.ActionTime, Slider, say("Time to act"), actionTimes),
		dial(now, settings.HideVotes, Switch, say("Earlier votes"), shownHidden),
		dial(now, settings.HouseDeck, Switch, say("A house deck for a large table"), noYes),
		dial(now, settings.UseInherited, Switch, say("Inherited lines for broken ones"), noYes),
	}
}
