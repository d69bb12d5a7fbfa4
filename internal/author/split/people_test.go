//go:build slow

package split_test

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"deceivers/internal/author/speech"
	"deceivers/internal/author/split"
	"deceivers/internal/author/voice"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// A prompt is something that a person recorded for the telephone, from Debian's asterisk-core-sounds.
type prompt struct {
	split.Line
	said audio.Clip // at the rate of audio.Small, with no silence at its ends
}

const rate = audio.Rate / 2

// promptsOf picks some that are as long as a narrator's lines.
func promptsOf(t *testing.T, language string, count int, dice *rand.Rand) (all []prompt) {
	index := fmt.Sprintf("/usr/share/doc/asterisk-core-sounds-%s/core-sounds-%[1]s.txt.gz", language)
	folder := "/usr/share/asterisk/sounds/" + language
	if _, err := os.Stat(filepath.Join(folder, "vm-goodbye.wav")); err != nil {
		testkit.Lack(t, "asterisk-core-sounds-"+language+"-wav")
	}
	file := testkit.Must(os.Open(index))
	defer file.Close()
	var rows []string
	for lines := bufio.NewScanner(testkit.Must(gzip.NewReader(file))); lines.Scan(); {
		rows = append(rows, lines.Text())
	}
	dice.Shuffle(len(rows), func(a, b int) { rows[a], rows[b] = rows[b], rows[a] })
	for _, row := range rows {
		id, text, _ := strings.Cut(row, ": ")
		data, err := os.ReadFile(filepath.Join(folder, id+".wav"))
		isListed := slices.ContainsFunc(
			all,
			func(p prompt) bool { return pack.WordsOnly(p.Text) == pack.WordsOnly(text) },
		)
		isTone := strings.Contains(id, "tone") || strings.Contains(id, "beep")
		if err != nil || len(text) < 18 || len(text) > 110 || strings.ContainsAny(text, "[(<*#:") || isListed ||
			isTone {
			continue
		}
		said := audio.Small.Converted(testkit.Must(testkit.Must(audio.Decode(data, time.Minute)).Samples.Levelled(-20)))
		all = append(all, prompt{split.Line{ID: id, Text: text}, trimmed(said)})
		if len(all) == count {
			return all
		}
	}
	t.Fatalf("there are only %d prompts", len(all))
	return nil
}

func trimmed(c audio.Clip) audio.Clip {
	isLoud := func(sample float32) bool { return math.Abs(float64(sample)) > 0.015 }
	end := len(c)
	for !isLoud(c[end-1]) {
		end--
	}
	return c[slices.IndexFunc(c, isLoud):end]
}

// A manner is how a sheet is read. The slips are chances, for each line.
type manner struct {
	name                            string
	shortest, longest               float64 // pause between lines, in seconds
	falseStart, twice, skip, knocks float64
}

var (
	clean   = manner{name: "clean", shortest: 0.9, longest: 2}
	mishaps = []manner{
		{name: "slips", shortest: 0.9, longest: 2, falseStart: 0.15, twice: 0.1, skip: 0.04},
		{name: "haste", shortest: 0.25, longest: 0.7, skip: 0.04},
		{name: "clatter", shortest: 0.9, longest: 2, knocks: 0.4},
		{name: "all", shortest: 0.25, longest: 0.9, falseStart: 0.12, twice: 0.08, skip: 0.04, knocks: 0.2},
	}
)

// A reading is a recording, and the truth about it.
type reading struct {
	audio.Clip
	dice   *rand.Rand
	wanted map[string][2]float64 // where each line's last whole reading is
	speech [][2]float64          // where anything is said
}

func (r *reading) between(least, most float64) float64 { return least + r.dice.Float64()*(most-least) }

func (r *reading) wait(least, most float64) {
	r.Clip = append(r.Clip, make(audio.Clip, int(r.between(least, most)*rate))...)
}

// say never says a thing the same way twice: its speed, pitch and loudness vary.
func (r *reading) say(said audio.Clip) [2]float64 {
	from := float64(len(r.Clip)) / rate
	varied := audio.Resampled(slices.Clone(said), (45+r.dice.IntN(7))*1000)
	r.Clip = append(r.Clip, varied.Scale(r.between(0.7, 1.2))...)
	r.speech = append(r.speech, [2]float64{from, float64(len(r.Clip)) / rate})
	return r.speech[len(r.speech)-1]
}

// knock is a chair, a cough or a glass.
func (r *reading) knock() {
	ring := r.between(0, 0.15)
	pitch := r.between(0.1, 0.7)
	for i := range int(r.between(0.1, 0.5) * rate) {
		sample := r.dice.NormFloat64()*0.12 + ring*math.Sin(float64(i)*pitch)
		r.Clip = append(r.Clip, float32(sample*math.Exp(-float64(i)/2500)))
	}
}

func read(sheet, chat []prompt, m manner, dice *rand.Rand) *reading {
	r := &reading{dice: dice, wanted: map[string][2]float64{}}
	for _, p := range chat {
		r.wait(0.5, 1)
		r.say(p.said)
	}
	r.wait(0.5, 1)
	for _, p := range sheet {
		if dice.Float64() < m.knocks {
			r.wait(0.15, 0.8)
			r.knock()
		}
		r.wait(m.shortest, m.longest)
		switch slip := dice.Float64(); {
		case slip < m.skip:
			continue
		case slip < m.skip+m.falseStart:
			r.say(p.said[:int(r.between(0.2, 0.7)*float64(len(p.said)))])
			r.wait(0.2, 0.6)
		case slip < m.skip+m.falseStart+m.twice:
			r.say(p.said)
			r.wait(m.shortest, m.longest)
		}
		r.wanted[p.ID] = r.say(p.said)
	}
	r.wait(1, 2)
	r.addRoom()
	return r
}

// addRoom adds echoes and hiss.
func (r *reading) addRoom() {
	for _, delay := range []int{311, 557, 863} {
		for i := delay; i < len(r.Clip); i++ {
			r.Clip[i] += 0.25 * r.Clip[i-delay]
		}
	}
	for i := range r.Clip {
		r.Clip[i] += float32(r.dice.NormFloat64() * 0.003)
	}
}

// isRight reports whether a cut has all of its line's last reading, and nothing else that was said.
func (r *reading) isRight(cut split.Cut) bool {
	const slack = 0.12
	want, wasRead := r.wanted[cut.ID]
	overlaps := func(at [2]float64) bool { return at != want && min(at[1], cut.End)-max(at[0], cut.Start) > slack }
	return wasRead && cut.Start < want[0]+slack && cut.End > want[1]-slack && !slices.ContainsFunc(r.speech, overlaps)
}

// A tally counts lines that were read, and those that were matched rightly or wrongly.
type tally struct{ read, right, wrong int }

func (t *tally) add(other tally) {
	t.read += other.read
	t.right += other.right
	t.wrong += other.wrong
}

// A speaker is a person with a sheet of their own words.
type speaker struct {
	*testing.T
	dice               *rand.Rand
	sheet, chat, other []prompt
	sketch             split.Sketcher
}

func newSpeaker(t *testing.T, language string, seed uint64) speaker {
	const lines = 40
	testkit.Need(t, "espeak-ng")
	s := speaker{T: t, dice: rand.New(rand.NewPCG(seed, 1))}
	all := promptsOf(t, language, 2*lines+2, s.dice)
	s.sheet = all[:lines]
	s.other = all[lines : 2*lines]
	s.chat = all[2*lines:]
	sketches := map[string]audio.Clip{}
	s.sketch = func(text string) (audio.Clip, error) {
		if sketches[text] == nil {
			sketches[text] = testkit.Must(
				new(voice.Engines).Speak(t.Context(), pack.Voice{Engine: speech.Espeak, Name: language}, text),
			)
		}
		return sketches[text], nil
	}
	return s
}

func (s speaker) cut(r *reading, name string) (count tally) {
	var lines []split.Line
	for _, p := range s.sheet {
		lines = append(lines, p.Line)
	}
	butler := testkit.Must(fixture.Packs.Open(pack.Default))
	count.read = len(r.wanted)
	for _, cut := range testkit.Must(split.Find(butler, lines, s.sketch, r.Clip, audio.Small)).Cuts {
		switch {
		case cut.Doubt != "":
		case r.isRight(cut):
			count.right++
		default:
			count.wrong++
			s.Logf("%s: %q is at %.1f, not %.1f to %.1f", name, cut.Text, r.wanted[cut.ID], cut.Start, cut.End)
		}
	}
	s.Logf("%s: %+v", name, count)
	return count
}

// The limits in judge.go were set on the first sheet. DECEIVERS_SHEETS reads so many others, for docs/figures.md.
func TestPeoplesReadingsAreCutRightOrDoubted(t *testing.T) {
	sheets, _ := strconv.Atoi(os.Getenv("DECEIVERS_SHEETS"))
	var tidy, untidy, other tally
	languages := []string{"en", "es", "it"}
	for seed := min(sheets, 1); seed <= sheets; seed++ {
		for i, language := range languages {
			// On the first sheet, the three people share the manners out.
			reads := func(turn int) bool { return sheets > 0 || turn%len(languages) == i }
			s := newSpeaker(t, language, uint64(seed))
			if reads(0) {
				tidy.add(s.cut(read(s.sheet, s.chat, clean, s.dice), "clean"))
			}
			if reads(1) {
				other.add(s.cut(read(s.other, nil, clean, s.dice), "other words"))
			}
			for turn, m := range mishaps {
				if reads(2 + turn) {
					untidy.add(s.cut(read(s.sheet, s.chat, m, s.dice), m.name))
				}
			}
		}
	}
	t.Logf("clean: %+v; with slips, haste or clatter: %+v; other words: %+v", tidy, untidy, other)
	if 100*tidy.right < 98*tidy.read || tidy.wrong > 0 {
		t.Error("fewer than 98 in 100 of a clean reading are right")
	}
	if 100*untidy.wrong > untidy.read || 100*untidy.right < 60*untidy.read {
		t.Error("more than 1 in 100 are silently wrong, or fewer than 60 are right")
	}
	if other.wrong > 0 {
		t.Error("a reading of other words is saved")
	}
}
