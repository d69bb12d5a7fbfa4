//go:build slow

package split_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/split"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// A reader says a line, or a bit of chat, in some voice.
type reader func(line split.Line) audio.Clip

func widow(speed float64) reader {
	p := testkit.Must(fixture.Packs.Open("widow"))
	return func(line split.Line) audio.Clip {
		return audio.Resampled(testkit.Must(p.Spoken(line.ID)[0].Clip.Samples()), int(speed*480)*100)
	}
}

func espeak(t *testing.T, voice, speed string) reader {
	program := testkit.Need(t, "espeak-ng")
	return func(line split.Line) audio.Clip {
		wav := testkit.Must(
			exec.CommandContext(t.Context(), program, "-v", voice, "-s", speed, "--stdout", line.Text).Output(),
		)
		return testkit.Must(testkit.Must(audio.Decode(wav, time.Minute)).Samples.Levelled(-18))
	}
}

func remembering(say reader) reader {
	said := map[string]audio.Clip{}
	return func(line split.Line) audio.Clip {
		if said[line.ID] == nil {
			said[line.ID] = say(line)
		}
		return slices.Clone(said[line.ID])
	}
}

// A session is a recording, and where each line really is in it.
type session struct {
	audio.Clip
	places map[string][][2]float64
}

// record reads lines by their number, after some chat, with coughs, in a noisy room.
func record(say reader, lines []split.Line, order []int, seed uint64) session {
	dice := rand.New(rand.NewPCG(seed, 1))
	s := session{places: map[string][][2]float64{}}
	wait := func(least, most float64) {
		s.Clip = append(s.Clip, make(audio.Clip, int((least+dice.Float64()*(most-least))*audio.Rate))...)
	}
	for _, chat := range []split.Line{{ID: "day.nobody", Text: "Is this thing on? Right."}, {ID: "sound.check", Text: "This is for the game on Friday, so be quiet please."}} {
		wait(0.5, 1)
		s.Clip = append(s.Clip, say(chat)...)
	}
	for n, i := range order {
		wait(0.8, 1.7)
		if n%9 == 4 {
			for j := range audio.Rate / 4 {
				s.Clip = append(s.Clip, float32(dice.NormFloat64()*0.2*math.Exp(-float64(j)/4000)))
			}
			wait(0.8, 1.2)
		}
		from := float64(len(s.Clip)) / audio.Rate
		s.Clip = append(s.Clip, hesitate(say(lines[i]), n%3 == 0 && strings.Contains(lines[i].Text, ". "))...)
		s.places[lines[i].ID] = append(s.places[lines[i].ID], [2]float64{from, float64(len(s.Clip)) / audio.Rate})
	}
	wait(1, 2)
	for i := range s.Clip {
		s.Clip[i] += float32(dice.NormFloat64() * 0.003)
	}
	return s
}

// hesitate stretches the quietest moment in the middle of a line to nearly a second.
func hesitate(c audio.Clip, does bool) audio.Clip {
	const window = audio.Rate / 8
	quietest := len(c) / 4
	for at := quietest; does && at < len(c)*3/4; at += window / 8 {
		if c[at:at+window].RMS() < c[quietest:quietest+window].RMS() {
			quietest = at
		}
	}
	if !does {
		return c
	}
	return slices.Insert(c, quietest+window/2, make(audio.Clip, audio.Rate*6/10)...)
}

func TestTheStockSheetIsCutWithNoEngine(t *testing.T) {
	p := testkit.Must(fixture.Packs.Open("butler"))
	lines := testkit.Must(edit.LinesToRead(p, pack.NightPart))
	var whole []int
	for i := range lines {
		whole = append(whole, i)
	}
	formats := []audio.Format{audio.Full, audio.Small} // a computer's, and then a phone's
	like := slices.IndexFunc(lines, func(l split.Line) bool { return l.ID == "detective.brief.player" })
	for name, voice := range map[string]func(*testing.T) reader{
		"a slow man":   func(t *testing.T) reader { return espeak(t, "en-us", "125") },
		"a quick girl": func(t *testing.T) reader { return espeak(t, "en-gb+f4", "200") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			say := remembering(voice(t))
			for i, c := range []struct {
				order      []int
				mostDoubts int
			}{
				{slices.Concat(whole[:10], whole[9:20], whole[21:]), 5}, // one is read twice, and one is skipped
				{whole[:25], len(whole) - 25 + 3},
				{slices.Replace(slices.Clone(whole), like, like+1, like+1), 4}, // the next line, which is much like it, is read in its place
			} {
				if (i%2 == 0) != (name == "a quick girl") { // the two share the readings out
					continue
				}
				s := record(say, lines, c.order, uint64(i))
				format := formats[min(i, 1)]
				found := testkit.Must(split.Find(p, lines, noSketch, format.Converted(s.Clip), format))
				doubts := []string{}
				for _, cut := range found.Cuts {
					right := func(at [2]float64) bool { return math.Abs(at[0]-cut.Start) < 0.35 && math.Abs(at[1]-cut.End) < 0.35 }
					if cut.Doubt != "" {
						doubts = append(doubts, cut.ID)
					} else if at := s.places[cut.ID]; at == nil || !right(at[len(at)-1]) {
						t.Errorf(
							"reading %d: %s is at %.1f, not %.1f to %.1f",
							i,
							cut.ID,
							s.places[cut.ID],
							cut.Start,
							cut.End,
						)
					}
				}
				if len(doubts) > c.mostDoubts {
					t.Errorf("reading %d: in doubt are %v, and stray are %v", i, doubts, found.Strays)
				}
			}
		})
	}
}

func TestAnotherRecordingIsNotCutUp(t *testing.T) {
	p := testkit.Must(fixture.Packs.Open("butler"))
	day := testkit.Must(edit.LinesToRead(p, pack.DayPart))
	s := record(widow(1), day, rand.New(rand.NewPCG(1, 1)).Perm(len(day)), 1)
	night := testkit.Must(edit.LinesToRead(p, pack.NightPart))
	for _, cut := range testkit.Must(split.Find(p, night, noSketch, s.Clip, audio.Full)).Cuts {
		if cut.Doubt == "" {
			t.Errorf("it is sure of %+v", cut)
		}
	}
}

func noSketch(string) (audio.Clip, error) { return nil, errors.New("there is no engine") }

func TestLengthsAloneMatchNothing(t *testing.T) {
	p := testkit.Must(fixture.Packs.Open("butler"))
	var lines []split.Line
	for i, text := range []string{"Ahoy there, and welcome aboard.", "Pirate, open your eyes and pick somebody.", "Sleep."} {
		lines = append(lines, split.Line{ID: fmt.Sprint("own", i), Text: text})
	}
	s := record(espeak(t, "en-us", "150"), lines, []int{0, 1, 2}, 1)
	found := testkit.Must(split.Find(p, lines, noSketch, s.Clip, audio.Full))
	if slices.ContainsFunc(found.Cuts, func(c split.Cut) bool { return c.Doubt == "" }) || !found.Unchecked {
		t.Errorf("got %+v", found)
	}
}
