package studio_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/studio"
	"deceivers/internal/evening/menu"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
)

// allHeard is every word that a pack can say.
func allHeard(p *pack.Pack) string {
	var all []string
	for _, id := range p.LineIDs() {
		for _, take := range p.Spoken(id) {
			all = append(all, take.Words)
		}
	}
	return strings.Join(all, "\n")
}

// allSeen plays a game, and returns the words of its screens.
func (p *page) allSeen() string {
	h := p.studio.Table
	var seen []string
	const game = "new Ann Bob Cat Dan Eve Fay Gus Hal;" +
		"guide 1;guide 2;guide 3;guide 4;guide 5;guide 6;guide 8;guide 7;night;murder Bob;discuss;count;" +
		"banish Cat;reveal Cat investigator;take Dan;reveal Dan lawyer;reveal Bob guest;" +
		"night;murder none;banish Ann;reveal Ann killer;ending story;ending score"
	for command := range strings.SplitSeq(game, ";") {
		fixture.Do(h, command)
		now := h.Snapshot()
		f := session.Public(now).In(now.Stage.Menus())
		q := phrase.Translate(now.Stage.Menus().Language, menu.Now(now))
		seen = append(
			seen,
			fmt.Sprint(f.Title, q.Text, q.Lead, q.Detail, q.Parts.Story, q.Parts.Prompt, q.Parts.Deal.Lines()),
		)
		for _, seat := range f.Seats {
			seen = append(seen, seat.Fate.String())
		}
		for _, role := range f.Roles {
			seen = append(seen, role.Explained.String(), role.Reminder.String(), role.Tip.String())
		}
		if f.Turned != nil {
			seen = append(seen, f.Turned.Means.String())
		}
	}
	return regexp.MustCompile(`(In the box|En la caja): [^.]*`).ReplaceAllString(strings.Join(seen, "\n"), "(the box)")
}

func (p *page) rename(role, to string) {
	p.t.Helper()
	testkit.Check(p.t, p.fill(map[string]string{"role": role, "renamed": to}))
	p.isAt(studio.RenameScreen)
	p.send(p.frame.Question.Forms[0].Submit.Tap, nil)
}

func TestANewNameIsCarriedThroughEveryLineAndScreen(t *testing.T) {
	testkit.TooHeavyToRace(t)
	p := newPage(t)
	p.withLines("")
	p.tap("The roles")
	testkit.Refused(
		t,
		p.fill(map[string]string{"role": "killer", "renamed": "hotel guest"}),
		"called Hotel Guest already",
	)
	testkit.Check(t, p.fill(map[string]string{"role": "killer", "renamed": "Admiral"}))
	has(t, fmt.Sprint(p.frame.Question.Forms[0].Fields), "Admiral, wake up. Place the skull.")
	same(t, "the name before it is approved", p.pack().Roles[0].Name, "Killer")
	testkit.Check(t, p.fill(map[string]string{"killer.call": "Admiral, on deck!"}))
	p.rename("the skull", "apple")
	p.rename("the skull", "black spot")
	p.speakAll()
	p.tap("All lines", "Play with it")

	made := p.studio.Table.Snapshot().Stage.Pack
	everything := allHeard(made) + p.allSeen()
	has(
		t,
		everything,
		"Admiral, on deck!",
		"Place the black spot.",
		"Who has the black spot?",
		"Sees who the Admiral is",
		"(the box)",
		"One less for breakfast. I shall tell the cook.",
	)
	if old := regexp.MustCompile(`(?i).*(killer|skull|apple).*`).FindAllString(everything, -1); old != nil {
		t.Errorf("old names are left in %q", old)
	}
	_, knowsNames := made.FindName("Ann")
	same(t, "it knows names", knowsNames, true)
}

func TestEveryRoleCanLoseItsOldName(t *testing.T) {
	testkit.TooHeavyToRace(t)
	p := newPage(t)
	p.withLines("")
	p.tap("The roles")
	names := []string{"Pirate", "Parrot", "Lookout", "Monkey", "Mutineer", "Bosun", "Sailor"}
	for i, role := range p.pack().Roles {
		p.rename(string(role.ID), names[i])
	}
	p.speakAll()
	p.tap("All lines", "Play with it")
	everything := allHeard(p.studio.Table.Snapshot().Stage.Pack) + p.allSeen()
	has(t, everything, "The Sailors win")
	old := regexp.MustCompile(`(?i).*(killer|lawyer|detective|thie[fv]|gang leader|investigator|guest).*`)
	if left := old.FindAllString(everything, -1); left != nil {
		t.Errorf("old names are left in %q", left)
	}
}

func TestARecordingOfAnOldNameIsPointedOut(t *testing.T) {
	p := newPage(t)
	p.openKillersCall()
	p.record(speech)
	p.tap("All lines", "The roles")
	p.rename("killer", "Pirate")
	p.tap("All lines")
	has(t, p.says(), "Recordings that still say their old words: 1. The first should be “Pirate,")
	p.send(p.frame.Question.Notices[len(p.frame.Question.Notices)-1].Mend.Tap, nil)
	same(t, "where it leads", p.frame.Place.Take, "killer.call")
}

func TestSpanishScreensTakeANewNameToo(t *testing.T) {
	testkit.TooHeavyToRace(t)
	p := newPage(t)
	testkit.WriteFiles(t, p.dir, map[string]string{"pack.yaml": "format: 2\nname: Mía\nextends: mayordomo\n"})
	p.look(studio.Place{Screen: studio.RolesScreen, Draft: "mine"})
	p.rename("killer", "La Maga")
	p.rename("killer", "Bruja")
	p.rename("the skull", "la moneda")
	p.rename("the skull", "el baúl")
	testkit.Check(t, p.fill(map[string]string{"old-word": "baúl", "new-word": "cofre"}))
	p.send(p.frame.Question.Forms[0].Submit.Tap, nil)
	p.speakAll()
	p.tap("All lines", "Play with it")
	everything := allHeard(p.studio.Table.Snapshot().Stage.Pack) + p.allSeen()
	has(t, everything, "¿Quién tiene el cofre?", "junto al cofre", "Uno de ustedes es la Bruja", "Bruja, despierta")
	if old := regexp.MustCompile(
		`(?i).*(asesino|calavera|moneda|baúl|maga|la cofre|\b(el|al|del|un) bruja).*`,
	).FindAllString(
		everything,
		-1,
	); old != nil {
		t.Errorf("old names are left in %q", old)
	}
}

func TestNobodyDiesOnASnowDay(t *testing.T) {
	testkit.TooHeavyToRace(t)
	p := newPage(t)
	p.tap("Other narrators")
	testkit.Check(t, p.fill(map[string]string{"name": "Snow", "extends": edit.SnowDay}))
	p.speakAll()
	p.tap("Play with it")
	made := p.studio.Table.Snapshot().Stage.Pack
	same(t, "its name", made.Name, "Snow")
	for _, fault := range check.All(made) {
		t.Error(fault)
	}
	grim := regexp.MustCompile(`(?i).*\b(kill|murder|die[sd]?\b|dead|death|victim|skull|banish|alive|living|husband|` +
		`funeral|grave|poison|thief|lawyer|detective|gang|investigator|hotel).*`)
	if found := grim.FindAllString(allHeard(made)+p.allSeen(), -1); found != nil {
		slices.Sort(found)
		t.Errorf("children would meet:\n%s", strings.Join(slices.Compact(found), "\n"))
	}
}

func TestThePlaceAndTheMusicAreChosenOrBrought(t *testing.T) {
	testkit.TooHeavyToRace(t)
	p := newPage(t)
	p.tap("The place and the music")
	testkit.Check(t, p.fill(map[string]string{"place": "forest", "score": "none"}))
	same(t, "the place", p.pack().Ambience, "forest")
	loudness := func() float64 {
		place := studio.Place{Screen: studio.SoundScreen, Draft: "mine", Piece: pack.FirstNight}
		wav := p.send(studio.Tap{Do: studio.HearSound, Place: place}, nil).File
		return testkit.Must(audio.Decode(wav, pack.LongestClip)).Samples.RMS()
	}
	same(t, "the silence of no music", loudness(), 0)

	song := testkit.Tone(440, 100, 0.2).WAV()
	p.tap("Music for the nights")
	p.record(song)
	same(t, "its own music sounds", loudness() > 0.01, true)
	same(t, "it fits a phone", testkit.Must(p.pack().OwnMusic()[0].Open()).Length < pack.Phone.Ambience, true)
	p.tap("Go back to the built-in one", "Back", "The place")
	same(t, "its music", len(p.pack().OwnMusic()), 0)
	p.record(speech)
	same(t, "the place", p.pack().Ambience, "own")
	p.tap("Go back to the built-in one")
	same(t, "the place", p.pack().Ambience, "storm")
	same(t, "the bin", p.binned(), "Mine: Music for the nights; Mine: The place")
	p.mend("Bring it back")
	same(t, "the place", p.pack().Ambience, "own")
}

func TestAWordIsChangedByWhatItIsCalledNow(t *testing.T) {
	p := newPage(t)
	p.withLines("")
	p.tap("The roles")
	for _, change := range [][2]string{{"skull", "apple"}, {"Apple", "pear"}, {"thief", "Magpie"}} {
		testkit.Check(t, p.fill(map[string]string{"old-word": change[0], "new-word": change[1]}))
		p.send(p.frame.Question.Forms[0].Submit.Tap, nil)
	}
	same(t, "on a screen", p.pack().Words.In("Who has the skull?"), "Who has the pear?")
	thief, _ := p.pack().Roles.Get("thief")
	same(t, "the role", thief.Name, "Magpie")
}
