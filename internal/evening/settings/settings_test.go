package settings_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"reflect"
	"testing"

	"deceivers/internal/evening/settings"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestVolumesAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"0": "0", "80 %": "80", "200": "200", "201": "", "0.8": "", "-1": "", "NaN": "",
	} {
		c, err := settings.Parse(settings.VoiceVolume, typed)
		if c.Texts()[settings.VoiceVolume] != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %v, %v", typed, c, err)
		}
	}
}

func TestSettingsAreStoredAsTheyWereChosen(t *testing.T) {
	typed := fixture.Typed{
		"pack": "widow", "script": "/my.yaml", "turns": "killer=skull", "lawyer-side": "guests", "wording": "calls",
		"pace": "fast", "action-time": "2.5s", "ambience": "none", "voice-volume": "80", "ambience-volume": "0",
		"music-volume": "200", "discussion-music": "yes", "timer": "3min", "use-inherited": "yes", "votes": "hidden",
		"language": "es", "welcomed": "yes", "deck": "killer,guest=6", "sound": "mute", "room": "noisy",
		"say-names": "no", "remarks": "fewer", "touch-cues": "yes", "house-deck": "yes", "option.killer": "last",
		"earlier-turns": "thief=swap",
	}
	chosen := typed.Choices()
	if got := fixture.Typed(chosen.Settings().All().Only(chosen.Names()...).Texts()); !reflect.DeepEqual(got, typed) {
		t.Errorf("got %v", got)
	}
	for _, want := range []settings.Choices{chosen, settings.Defaults().All()} {
		var got settings.Choices
		testkit.Check(t, json.Unmarshal(testkit.Must(json.Marshal(want)), &got))
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%v came back as %v", want, got)
		}
	}
}

func TestASheetIsReadWholeAsAMessageHasIt(t *testing.T) {
	const sheet = "killer=skull,thief=swap"
	const link = "https://example.test/?sheet=" + sheet
	parse := func(typed string) (string, error) {
		asked, err := settings.Parse(settings.Turns, typed)
		if err != nil {
			return "", err
		}
		s, err := butler.With(asked)
		if err != nil {
			return "", err
		}
		return s.SheetText(), nil
	}
	for _, typed := range []string{
		"“" + sheet + "”.", "«" + sheet + "»", "`" + sheet + "`", "*" + sheet + "*", "\u200e" + sheet + "\u200b",
		"  As text: " + sheet, "Como texto: " + sheet, "As text: “" + sheet + "”", "killer: skull, thief=swap",
		link, link + ".", link + "#key=abc", link + "&fbclid=x1&utm_source=chat",
		"(" + link + ")", "<" + link + ">", "[" + link + "].", "[" + link + "](" + link + ")",
		"Ours: (" + link + ") see you at 8, and bring cards",
		"https://example.test/?sheet=killer=skull, thief=swap",
		"https://example.test/?sheet=killer=skull,\nthief=swap",
		"https://example.test/?sheet=killer=skull\r\n,thief=swap",
		"https://example.test/?narrator=widow&amp;sheet=" + url.QueryEscape(sheet),
	} {
		if got, err := parse(typed); got != sheet {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{
		link + " others":              "killer=skull,thief=swap-others",
		link + ", lawyer-side=guests": sheet + ",lawyer-side=guests",
	} {
		if got, err := parse(typed); got != want {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
	for _, typed := range []string{
		sheet + "...", link + "…", link + ",", link + ":1\n2s", link + " enjoy",
		"https://example.test/?sheet=killer=skull&thief=swap",
		"(https://example.test/?sheet=killer=skull), thief=swap",
		link + " https://example.test/?sheet=killer=skull",
	} {
		if got, err := parse(typed); err == nil {
			t.Errorf("%q was read as %q", typed, got)
		}
	}
}

func TestEveryFieldIsDeclaredAndNoTwoRowsShareAPlace(t *testing.T) {
	const options = 1
	if fields := reflect.TypeFor[settings.Settings]().NumField() - options; fields != len(settings.Names()) {
		t.Errorf("there are %d fields for %d declarations", fields, len(settings.Names()))
	}
	taken := map[[2]int]settings.Name{}
	for _, d := range settings.Declarations() {
		place := [2]int{int(d.Row.In), d.Row.Rank}
		if d.Row.In != 0 && taken[place] != "" {
			t.Errorf("%s has the place of %s", d.Name, taken[place])
		}
		taken[place] = d.Name
	}
}

var butler = fixture.Stage(nil)

func TestRememberingKeepsWhatTheFileHas(t *testing.T) {
	c := settings.Config{Store: &store.Memory{}, Path: "config.yaml"}
	testkit.Check(t, c.Remember(fixture.Typed{"pace": "fast", "option.killer": "last"}.Choices()))
	testkit.Check(t, c.Remember(fixture.Typed{"timer": "2min"}.Choices()))
	if got := fmt.Sprint(testkit.Must(c.Load()).Texts()); got != "map[option.killer:last pace:fast timer:2min]" {
		t.Errorf("got %v", got)
	}

	const mistyped = "pace: fsat\n"
	testkit.Check(t, c.Store.Write(c.Path, 0o644, []byte(mistyped)))
	testkit.Refused(t, c.Remember(fixture.Typed{"timer": "3min"}.Choices()), "config.yaml:1", `did you mean "fast"?`)
	if got := testkit.Must(c.Store.Read(c.Path, 99)); string(got) != mistyped {
		t.Errorf("the file became %q", got)
	}
}
