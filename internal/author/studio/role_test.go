package studio_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"maps"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/studio"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/scripting"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
	"deceivers/narrator"
)

// save fills in the role's form, and leaves the other fields as they are.
func (p *page) save(changed map[string]string) error {
	fields := map[string]string{}
	for _, field := range p.frame.Question.Forms[0].Fields {
		fields[field.Name] = field.Value
	}
	maps.Copy(fields, changed)
	return p.fill(fields)
}

var parrot = map[string]string{
	"name":    "Parrot",
	"wake":    "Parrot, open your beady eyes and squawk.",
	"sleep":   "Parrot, head under your wing.",
	"about":   "Squawks once.",
	"before":  "detective",
	"time":    "12s",
	"players": "6",
}

// withParrot leaves the role's screen open, with its turn spoken.
func (p *page) withParrot() *page {
	p.withLines("")
	p.tap("The roles", "Invent a role")
	testkit.Check(p.t, p.save(parrot))
	p.speakAll()
	return p
}

// night plays one, and returns what is said.
func night(h *host.Host) string {
	fixture.Do(h, "night")
	var said []string
	for _, cue := range h.Snapshot().Show.Timeline.Script() {
		if cue.Kind == narrator.Say {
			said = append(said, cue.Text)
		}
	}
	return strings.Join(said, " ")
}

func wakingOrder(h *host.Host) (order []string) {
	for _, turn := range h.Snapshot().Stage.Sheet {
		order = append(order, string(turn.Role))
	}
	return order
}

func TestARoleIsInventedOnOneScreenAndIsDealtAndWoken(t *testing.T) {
	p := newPage(t).withParrot()
	has(t, fmt.Sprint(p.frame.Question.Detail), "“Parrot, open your beady eyes and squawk.” “Parrot, head under")
	same(t, "what follows the speaking", p.send(p.frame.Question.Then.Tap, nil).Type, "audio/wav")
	same(t, "the faults", fmt.Sprint(check.All(p.pack())), "[]")
	p.tap("The roles", "All lines", "Play with it")

	h := p.studio.Table
	same(t, "the sheet", h.Snapshot().Stage.SheetText(),
		"killer=skull,lawyer=see-killer,parrot=own:12s,detective=player-or-centre,thief=swap")
	fixture.Do(h, "sound prompter;new Ann Bob Cat Dan Eve")
	same(t, "with five", h.Snapshot().Public().Deck.Copies("parrot"), 0)
	fixture.Do(h, "rematch Ann Bob Cat Dan Eve Fay")
	deck := h.Snapshot().Public().Deck
	same(t, "with six", fmt.Sprint(deck.Copies("parrot"), deck.Copies("guest"), deck.Copies("investigator")), "1 2 1")
	has(t, fmt.Sprint(menu.Now(h.Snapshot()).Parts.Deal.Notes), "The box has no Parrot")
	has(t, night(h), "squawk. Parrot, head under your wing. Detective")
}

func TestARolesTurnIsChangedAndFollowsItsName(t *testing.T) {
	p := newPage(t).withParrot()
	testkit.Refused(t, p.save(map[string]string{"name": "THIEF"}), "called Thief already")
	testkit.Refused(t, p.save(map[string]string{"wake": " "}), "needs words")
	testkit.Check(t, p.save(map[string]string{"name": "Macaw"}))
	has(t, fmt.Sprint(p.frame.Question.Detail), "“Macaw, open your beady eyes")

	testkit.Check(t, p.save(map[string]string{"does": "skull-card", "nights": "first", "before": "killer"}))
	has(t, fmt.Sprint(p.frame.Question.Detail), "“Macaw, open your eyes.")
	p.speakAll()
	p.tap("The roles", "Invent a role")
	testkit.Check(t, p.save(map[string]string{"name": "Dawn", "does": "tap", "before": "parrot"}))
	p.speakAll()
	p.tap("The roles", "All lines", "Play with it")
	h := p.studio.Table
	has(t, h.Snapshot().Stage.SheetText(), "house-a=tap,parrot=skull-card:first:12s,killer=skull")
	fixture.Do(h, "set killer last")
	same(t, "the order", fmt.Sprint(wakingOrder(h)), "[lawyer detective thief house-a parrot killer]")

	p.tap("The roles", "Macaw", "Remove this role", "No, keep it", "Remove this role", "Yes, remove it", "All lines")
	same(t, "the order", fmt.Sprint(wakingOrder(h)), "[lawyer detective thief house-a killer]")
	same(
		t,
		"the files",
		fmt.Sprint(p.pack().Files.Recordings("clips"), p.pack().Faults()),
		"[clips/name.house-a.wav] []",
	)
}

func TestATablesOwnSheetChangesOnlyIfItSaysSo(t *testing.T) {
	for answer, want := range []string{"[killer parrot detective]", "[killer detective]"} {
		p := newPage(t).withParrot()
		h := p.studio.Table
		fixture.Do(h, "sheet killer=skull,detective=call")
		p.tap("The roles", "All lines", "Play with it")
		same(t, "the lobby's notices", fmt.Sprint(h.Snapshot().Stage.Warnings), "[]")
		fixture.Do(h, "nights 6")
		asked := menu.Now(h.Snapshot())
		same(t, "the question", asked.ID, menu.NewTurns)
		has(t, fmt.Sprint(asked.Detail), "Parrot: Squawks once.")
		testkit.Must(h.Run(asked.Choices[answer].Does))
		same(t, "the order", fmt.Sprint(wakingOrder(h)), want)
		same(t, "the next question", menu.Now(h.Snapshot()).ID, menu.Ready)
	}
}

func TestANewTurnGoesBeforeItsRoleWhereverTheTableHasPutThat(t *testing.T) {
	p := newPage(t).withParrot()
	h := p.studio.Table
	fixture.Do(h, "sheet detective=call,killer=skull,lawyer=call")
	p.tap("The roles", "All lines", "Play with it")
	fixture.Do(h, "nights 6")
	testkit.Must(h.Run(menu.Now(h.Snapshot()).Choices[0].Does))
	same(t, "the order", fmt.Sprint(wakingOrder(h)), "[parrot detective killer lawyer]")
}

func TestANewNameReachesAHouseRole(t *testing.T) {
	p := newPage(t).withParrot()
	testkit.Check(t, p.save(map[string]string{"about": "Squawks at the Killer."}))
	p.tap("The roles")
	p.rename("killer", "Shark")
	p.tap("All lines")
	if seen := fmt.Sprint(p.frame.Question.Parts.Sections); strings.Contains(seen, "old name") {
		t.Error("lines with the new name are said to have the old one")
	}
	p.speakAll()
	p.tap("The roles", "Parrot")
	has(t, fmt.Sprint(p.frame.Question.Forms), "Sees who the Shark is")
	p.tap("The roles", "All lines", "Play with it")
	fixture.Do(p.studio.Table, "nights 6")
	has(t, fmt.Sprint(menu.Now(p.studio.Table.Snapshot()).Parts.Lines()), "Squawks at the Shark")
}

func TestANarratorThatHasGoneLeavesNothingBehind(t *testing.T) {
	p := newPage(t).withParrot()
	p.tap("The roles")
	p.rename("killer", "Mutineer")
	p.speakAll()
	p.tap("All lines", "Play with it")
	h := p.studio.Table
	fixture.Do(h, "sheet killer=skull,parrot=own;set deck killer,parrot,guest=5;new Ann Bob Cat Dan;dawn;murder Bob")
	fixture.Do(h, "lobby")
	p.tap("Delete this narrator")

	fixture.Do(h, "lobby")
	same(t, "the notices", len(h.Snapshot().Notices), 0)
	same(t, "the Hotel Guests", testkit.Must(h.Snapshot().Deck(4)).Copies("guest"), 6)
	fixture.Do(h, "resume 1")
	now := h.Snapshot()
	has(t, fmt.Sprint(now.Notices[0]), "Mine is no longer here, so The Butler has taken over.")
	if seen := fmt.Sprint(session.Public(now).FaceDown(), now.Notices); strings.Contains(seen, "Mutineer") ||
		strings.Contains(seen, "passing over") {
		t.Errorf("the table sees %s", seen)
	}
}

func TestAPictureIsKeptBareAndReachesTheTable(t *testing.T) {
	photo := func(side int) []byte {
		var file bytes.Buffer
		testkit.Check(t, jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, side, side)), nil))
		return slices.Insert(file.Bytes(), 2, []byte("\xff\xe1\x00\x0fExif\x00\x00my home")...)
	}
	p := newPage(t)
	p.withLines("")
	p.tap("The roles", "Thief")
	card := p.frame.Question.Parts.Card
	for cause, file := range map[string][]byte{"JPEG": []byte("<svg onload='x()'/>"), "1200 pixels": photo(1300)} {
		_, err := p.try(card.Bring.Tap, file)
		testkit.Refused(t, err, cause)
	}
	p.send(card.Bring.Tap, photo(400))
	p.tap("The roles", "Killer")
	p.send(p.frame.Question.Parts.Card.Drawings[7].Tap, nil)
	p.tap("The roles", "All lines", "Play with it")

	now := p.studio.Table.Snapshot()
	frame := session.Public(now)
	same(t, "the Killer's", frame.Role("killer").Drawing, pack.PlainCard)
	kept := testkit.Must(now.Picture(frame.Role("thief").Picture))
	same(t, "it has the camera's notes", bytes.Contains(kept, []byte("my home")), false)
	same(t, "its width", testkit.Must(jpeg.DecodeConfig(bytes.NewReader(kept))).Width, 400)

	p.tap("The roles", "Thief")
	p.send(card.Drawings[3].Tap, nil)
	same(t, "the bin", p.binned(), "Mine: The picture of the Thief")
	p.mend("Bring it back")
	same(t, "it is back", bytes.Equal(p.frame.Question.Parts.Card.JPEG, kept), true)
}

func TestAPartOfASentenceIsShownAndHeardWhole(t *testing.T) {
	p := newPage(t).withParrot()
	testkit.Check(t, p.save(map[string]string{"does": "tap"}))
	p.speakAll()
	has(t, p.frame.Question.Parts.Takes[0].Open.Label.String(), "Parrot, (")
	for take, want := range map[string]string{
		"do.tap":       "[Parrot, open your eyes.",
		"do.own-card":  "[Parrot, open your eyes.",
		"name.parrot":  "Parrot, close your eyes.",
		"murder.named": " Laura]",
		"list.and":     " Laura and… David",
	} {
		p.look(studio.Place{Draft: "mine", Take: take})
		has(t, fmt.Sprint(p.frame.Question.Parts.Sentences), want)
	}
	heard := func(take string) int {
		return len(p.send(studio.Tap{Do: studio.HearTake, Place: studio.Place{Draft: "mine", Take: take}}, nil).File)
	}
	p.look(studio.Place{Draft: "mine", Take: "dusk.sleep"})
	same(t, "a whole line's", len(p.frame.Question.Parts.Sentences), 0)
	alone := testkit.Must(p.pack().Spoken("name.thief")[0].Clip.Samples())
	const bytesAFrame = 4
	if heard("name.thief") < bytesAFrame*(len(alone)+3*narrator.Rate) {
		t.Error("a name is heard with nothing after it")
	}
}

func TestATakeThatAnotherHasPushedOutSaysSo(t *testing.T) {
	p := newPage(t)
	testkit.WriteFiles(t, p.dir, map[string]string{"clips/killer.wake.2.wav": string(speech)})
	p.look(studio.Place{Draft: "mine", Take: "killer.wake"})
	has(t, p.frame.Question.Detail[0].String(), "not heard, since another take of yours is")
}

func TestANarratorIsPlayedOnceItsNightIsSpokenAndFinishedInTheQuiet(t *testing.T) {
	testkit.TooHeavyToRace(t)
	p := newPage(t)
	p.tap("Other narrators")
	testkit.Check(t, p.fill(map[string]string{"name": "Snow", "extends": edit.SnowDay}))
	p.tap("Play with it")
	has(t, p.says(), "Lines that have no sound yet")
	p.send(p.frame.Question.Choices[0].Tap, nil)
	for p.frame.Question.Choices == nil {
		p.send(p.frame.Question.Then.Tap, nil)
	}
	if spoken := len(p.engines.Said()); spoken > 14 {
		t.Errorf("it takes %d lines", spoken)
	}
	p.tap("Play with it now")

	h := p.studio.Table
	speakOn := func() bool { return p.send(studio.Tap{Do: studio.SpeakOn}, nil).Frame.Question.Then != nil }
	fixture.Do(h, "sound prompter;new Ann Bob Cat Dan Eve Fay")
	playing := h.Snapshot().Stage.Pack
	if strings.Contains(strings.ToLower(allHeard(playing)), "killer") || !playing.IsUnfinished() {
		t.Error("it has an old name to say, or nothing left to speak")
	}
	for _, day := range []string{"dawn;murder Bob;skip;reveal Bob guest", "dawn;murder Cat"} {
		has(t, night(h), "Frost Fairy, open your eyes.")
		for _, cue := range h.Snapshot().Show.Timeline.Cues {
			if playing.IsCaption(cue.ID) {
				t.Errorf("with eyes shut, %q is only shown", cue.Text)
			}
		}
		fixture.Do(h, day)
	}
	has(t, fmt.Sprint(h.Snapshot().Show.Timeline.Script()), "snowflake")
	_, err := h.Do("sheet killer=skull,thief=blind-swap")
	testkit.Refused(t, err, "cannot say such a night yet")

	for range 150 {
		speakOn()
	}
	same(t, "the narrator has changed in mid-game", h.Snapshot().Stage.Pack != playing, false)
	fixture.Do(h, "lobby")
	same(t, "there is more to do", speakOn(), false)
	same(t, "it is unfinished", h.Snapshot().Stage.Pack.MayBeUnfinished(), false)
	same(t, "its faults", fmt.Sprint(check.All(h.Snapshot().Stage.Pack)), "[]")
}

func TestOnlySentencesThatCanBeHeardAreShown(t *testing.T) {
	script := testkit.Must(testkit.Must(fixture.Packs.Open("butler")).Script())
	all, _ := script.Sentences()
	with := func(line string) string {
		lacks := func(s scripting.Sentence) bool { return !slices.Contains(s, line) }
		return fmt.Sprint(slices.DeleteFunc(slices.Clone(all), lacks))
	}
	same(t, "a Killer's", with("tale.caught"), "[[tale.caught @player who.killer] [tale.caught who.killer]]")
	same(t, "a whole line's", with("tale.nobody"), "[]")
	has(t, with("who.thief"), "[tale.left @player who.thief]")
	has(t, with("award.victim"), "[award.victim who.screen]")
}
