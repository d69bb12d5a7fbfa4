package settings

import (
	"strconv"
	"strings"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// The words that stand for a setting's empty value.
const (
	Auto        = "auto"
	PrintedDeck = "printed"
)

var yesNoText = func() notation[bool] {
	text := either(phrase.Phrase{}, labelled("no", say("no")), labelled("yes", say("yes")))
	text.parse = words.YesNo // which knows more words for them
	return text
}()

var votesText = either(
	say("choice for earlier votes"),
	labelled("shown", say("shown")),
	labelled("hidden", say("hidden")),
)

var sideText = oneOf[rules.Side](
	say("side for the Lawyer"),
	Value{Typed: string(rules.KillerSide)}, // the narrator has the name
	labelled(rules.GuestSide, say("the guests")),
)

var wordingText = oneOf[narrator.Wording](
	say("wording"),
	labelled(narrator.Auto, say("auto")).meaning(say("full on the first night, then brief")),
	labelled(narrator.Full, say("full")).meaning(say("explains every turn")),
	labelled(narrator.Brief, say("brief")).meaning(say("for a table that knows the game")),
	labelled(narrator.Calls, say("calls")).meaning(say("only wakes each role; fits any character sheet")),
)

var paceText = oneOf[narrator.Pace](
	say("pace"),
	labelled(narrator.Slow, say("slow")),
	labelled(narrator.Normal, say("normal")),
	labelled(narrator.Fast, say("fast")),
)

var remarksText = oneOf[narrator.Remarks](
	say("amount of remarks"),
	labelled(narrator.AllRemarks, say("all")),
	labelled(narrator.FewerRemarks, say("fewer")),
	labelled(narrator.NoRemarks, say("none")),
)

var languageText = notation[string]{
	parse: func(typed string) (string, error) {
		tag, err := words.Choose(say("language"), typed, append([]string{Auto}, languages.Tags()...))
		if tag == Auto {
			return "", nil
		}
		return tag, err
	},
	spell:  anyText(Auto).spell,
	values: languageValues,
}

// languageValues reads every language for its name, which parsing a tag is spared.
func languageValues(string) []Value {
	values := []Value{labelled(Auto, say("The narrator's"))}
	for _, tag := range languages.Tags() {
		values = append(values, labelled(tag, phrase.Verbatim(languages.For(tag).Name)))
	}
	return values
}

var actionTimeText = timeOr(labelled(Auto, say("by the pace")), scripting.ShortestAct, scripting.LongestAct, TimesToAct)

// TimesToAct lists those to offer, from 0.
func TimesToAct(now time.Duration) []time.Duration {
	return stopsWith(now, seconds(3, 5, 6, 8, 10, 12, 15, 20, 30))
}

// The bounds of a discussion timer.
const (
	ShortestTimer = 5 * time.Second
	LongestTimer  = time.Hour
)

var timerText = timeOr(labelled("off", say("off")), ShortestTimer, LongestTimer, timesToTalk)

func timesToTalk(now time.Duration) []time.Duration {
	return stopsWith(now, seconds(30, 60, 90, 120, 180, 240, 300, 420, 600, 900))
}

// A Volume is a percentage.
type Volume float64

const loudest = 200

// Factor is what the sound is multiplied by.
func (v Volume) Factor() float64 { return float64(v) / 100 }

func (v Volume) String() string { return strconv.FormatFloat(float64(v), 'g', -1, 64) }

var volumeText = notation[Volume]{parse: parseVolume, spell: Volume.String, values: volumes, scale: true}

func parseVolume(typed string) (Volume, error) {
	n, err := strconv.ParseFloat(strings.TrimRight(words.Fold(typed), "% "), 64)
	inRange := n == 0 || n >= 1 && n <= loudest // between 0 and 1 is likelier to be a factor than a whisper
	if err != nil || !inRange {
		return 0, problem.BadInput.Errorf("%q is not a volume: use a percentage from 0 to 200, such as 80", typed)
	}
	return Volume(n), nil
}

func volumes(now Volume) (values []Value) {
	var stops []Volume
	for percent := Volume(10); percent <= loudest; percent += 10 {
		stops = append(stops, percent)
	}
	for _, percent := range stopsWith(now, stops) {
		values = append(values, labelled(percent.String(), say("%s%%", percent.String())))
	}
	return values
}

// RoomNoise is how loud it is round the table.
type RoomNoise string

// The rooms.
const (
	Quiet RoomNoise = "quiet"
	Noisy RoomNoise = "noisy" // the sound is shaped for a small speaker to be heard in it
)

var roomText = oneOf[RoomNoise](say("room"), labelled(Quiet, say("quiet")), labelled(Noisy, say("noisy")))

// An Outlet is where the narration goes.
type Outlet string

// The outlets.
const (
	Speaker  Outlet = "speaker"  // this computer's device
	Browser  Outlet = "browser"  // the moderator's page
	Prompter Outlet = "prompter" // captions, paced for reading aloud
	Mute     Outlet = "mute"     // nothing is narrated, and a night takes no time
)

var outletText = oneOf[Outlet](
	say("place for sound"),
	labelled(Speaker, say("The computer")),
	labelled(Browser, say("This device")),
	labelled(Prompter, say("Captions to read aloud")),
	labelled(Mute, say("No narration")),
)
