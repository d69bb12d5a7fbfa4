package audio_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/export"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/testkit"
	"deceivers/sounds"
)

var (
	vorbis = testkit.Must(sounds.Packs.ReadFile("butler/clips/dusk.out.ogg"))
	speech = testkit.Must(ffmpeg.Decode(vorbis, time.Minute)).Samples
)

// convert has ffmpeg write a clip. The last option is the file's name, or - for a pipe.
func convert(t *testing.T, c audio.Clip, options string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testkit.Need(t, "ffmpeg"), strings.Fields("-v error -i - "+options)...)
	cmd.Dir = t.TempDir()
	cmd.Stdin = bytes.NewReader(c.WAV())
	out := testkit.Must(cmd.Output())
	if name := cmd.Args[len(cmd.Args)-1]; name != "-" {
		return testkit.Must(os.ReadFile(filepath.Join(cmd.Dir, name)))
	}
	return out
}

// likeness is the best correlation of two clips' low bands, where got may be late by a codec's padding.
func likeness(want, got audio.Clip) (best float64) {
	want = want.Filtered(audio.LowPass(1500))
	got = append(got.Filtered(audio.LowPass(1500)), make(audio.Clip, 16000)...)
	correlate := func(lag, step int) float64 {
		var ab, aa, bb float32
		for i := 0; i < len(want) && i+lag < len(got); i += step {
			ab = ab + want[i]*got[i+lag]
			aa = aa + want[i]*want[i]
			bb = bb + got[i+lag]*got[i+lag]
		}
		return float64(ab) / math.Sqrt(float64(aa)*float64(bb))
	}
	at := 0
	for lag := range 8000 {
		if r := correlate(lag, 101); r > best {
			best = r
			at = lag
		}
	}
	return correlate(at, 1)
}

const cover = "-f lavfi -i color=s=64x64:d=0.04 -map 0 -map 1 -c:v png -disposition:v attached_pic -metadata title=Tagged "

var ownFormats = []string{
	"-c:a pcm_u8 -ar 8000 a.wav",
	"-ar 22050 -ac 2 a.wav",
	"-c:a pcm_s24le -ar 96000 a.wav",
	"-c:a pcm_s32le -ar 44100 a.wav",
	"-c:a pcm_f32le -ar 11025 a.wav",
	"-c:a pcm_f64le a.wav",
	"-f wav -",
	"-ar 44100 -ac 2 a.mp3",
	cover + "-q:a 4 a.mp3",
	"-ar 24000 -b:a 48k a.mp3",
	"-ar 16000 -b:a 32k a.mp3",
	"-ar 22050 -b:a 48k -write_id3v1 1 -metadata title=T a.mp3",
	"-ar 44100 -ac 2 a.flac",
	cover + "-sample_fmt s32 -ar 96000 a.flac",
	"-f flac -",
	"-ar 44100 -ac 2 a.ogg",
	"-ar 8000 a.ogg",
	"-ac 2 a.opus",
	"-b:a 24k -application voip a.opus",
	"-ar 16000 -b:a 16k a.opus",
}

// reference is the file as ffmpeg decodes it.
func reference(t *testing.T, data []byte) audio.Clip {
	t.Helper()
	path := filepath.Join(testkit.WriteFiles(t, t.TempDir(), map[string]string{"in": string(data)}), "in")
	cmd := exec.CommandContext(t.Context(), "ffmpeg", "-i", path, "-ac", "1", "-ar", "48000", "-f", "wav", "-")
	return testkit.Must(ffmpeg.Decode(testkit.Must(cmd.Output()), time.Minute)).Samples
}

func checkSpeech(t *testing.T, format string, data []byte, want audio.Clip) {
	t.Helper()
	recording, err := ffmpeg.Decode(data, time.Minute)
	if err != nil {
		t.Errorf("%s: %v", format, err)
	} else if got := likeness(want, recording.Samples); !(got > 0.98) {
		t.Errorf("%s: only %.3f like ffmpeg's decoding", format, got)
	}
}

func TestCommonFormatsNeedNoOutsideProgram(t *testing.T) {
	testkit.TooHeavyToRace(t)
	files := map[string][]byte{}
	want := map[string]audio.Clip{}
	for _, format := range ownFormats {
		files[format] = convert(t, speech, format)
		want[format] = reference(t, files[format])
	}
	t.Setenv("PATH", "")
	for format, data := range files {
		checkSpeech(t, format, data, want[format])
		if strings.HasSuffix(format, "-") {
			continue // with no length in it, a cut file is just a shorter one
		}
		for cut := 1; cut < len(data)-200; cut += len(data)/23 + 1 {
			wholePages := strings.HasSuffix(format, ".opus") &&
				bytes.HasPrefix(data[cut:], []byte("OggS")) // as a voice note may end
			if _, err := ffmpeg.Decode(data[:cut], time.Minute); err == nil && !wholePages {
				t.Errorf("%s: cut at byte %d of %d, and still accepted", format, cut, len(data))
			}
		}
	}
}

func TestOtherFormatsGoThroughFFmpegOrAreRefused(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for _, format := range []string{"a.m4a", "a.aiff", "a.webm", "-c:a pcm_mulaw a.wav", "-ar 22050 -b:a 32k a.mp3", "-ar 8000 -b:a 24k a.mp3"} {
		t.Run(format, func(t *testing.T) {
			data := convert(t, speech, format)
			checkSpeech(t, format, data, speech)
			t.Setenv("PATH", "")
			_, err := ffmpeg.Decode(data, time.Minute)
			testkit.Refused(t, err, "needs ffmpeg")
		})
	}
}

func TestFFmpegRefusesDamageAndPlaylists(t *testing.T) {
	testkit.TooHeavyToRace(t)
	memo := convert(t, speech, "-movflags +faststart a.m4a")
	other := filepath.Join(
		testkit.WriteFiles(t, t.TempDir(), map[string]string{"other.wav": string(speech.WAV())}),
		"other.wav",
	)
	for _, data := range []string{string(memo[:len(memo)/2]), "ffconcat version 1.0\nfile " + other, "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n" + other + "\n#EXT-X-ENDLIST"} {
		_, err := ffmpeg.Decode([]byte(data), time.Minute)
		testkit.Refused(t, err, "damaged or is not audio")
	}
}

func TestCorruptionIsAnErrorWhereAFormatHasChecksums(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for _, format := range []string{"a.flac", "a.ogg", "a.opus"} {
		data := convert(t, speech, format)
		for at := len(data) / 2; at < len(data); at += 997 {
			broken := bytes.Clone(data)
			broken[at] ^= 0x55
			if _, err := ffmpeg.Decode(broken, time.Minute); err == nil {
				t.Errorf("%s: a wrong byte at %d went unnoticed", format, at)
			}
		}
	}
}

func TestJoinedMP3sAreReadToTheEnd(t *testing.T) {
	part := convert(t, speech, "-write_id3v1 1 -metadata title=T a.mp3")
	if got := testkit.Must(ffmpeg.Decode(slices.Concat(part, part), time.Minute)).Samples; len(got) < 2*len(speech) {
		t.Errorf("got %d samples from twice %d", len(got), len(speech))
	}
}

func TestTheLengthLimit(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for _, format := range []string{"a.wav", "a.mp3", "a.flac", "a.ogg", "a.opus", "a.m4a"} {
		_, err := ffmpeg.Decode(convert(t, speech, format), time.Second)
		testkit.Refused(t, err, "longer than 1s")
	}
}

func TestResamplingLeavesNoAlias(t *testing.T) {
	for _, c := range []struct {
		rate     int
		hz, gain float64 // of a tone, and what should be left of it
	}{{8000, 2500, 1}, {22050, 8000, 1}, {24000, 1000, 1}, {44100, 15000, 1}, {96000, 10000, 1}, {96000, 30000, 0}} {
		in := testkit.Tone(c.hz*audio.Rate/float64(c.rate), float64(c.rate)/audio.Rate, 1)
		got := audio.Resampled(in, c.rate)
		want := testkit.Tone(c.hz, 1, c.gain)
		for i := range want {
			want[i] -= got[i]
		}
		if wrong := testkit.Decibels(want[1000:47000].RMS() * math.Sqrt2); wrong > -60 {
			t.Errorf("%v Hz at %d: the error is %.0f dB", c.hz, c.rate, wrong)
		}
	}
}

func TestLevelledTrimsAndMatchesFFmpegsMeter(t *testing.T) {
	silence := make(audio.Clip, 2*audio.Rate)
	for _, gain := range []float64{0.02, 1.6} {
		raw := slices.Concat(silence, speech, silence).Scale(gain)
		raw[audio.Rate/2] = 0.5
		raw[len(raw)-audio.Rate/2] = -0.5 // the record and stop buttons
		for i := range raw {
			raw[i] += 0.01 // an offset, as cheap microphones have
		}
		c := testkit.Must(raw.Levelled(audio.VoiceLoudness))
		if extra := len(c) - len(speech); extra > audio.Rate/10 || extra < -audio.Rate/10 || c.Peak() > 0.61 {
			t.Errorf("gain %v: %d samples longer than the speech, with a peak of %.2f", gain, extra, c.Peak())
		}
		cmd := exec.CommandContext(
			t.Context(),
			testkit.Need(t, "ffmpeg"),
			"-i",
			"-",
			"-af",
			"ebur128=dualmono=true:framelog=verbose",
			"-f",
			"null",
			"-",
		)
		cmd.Stdin = bytes.NewReader(c.WAV())
		measured := regexp.MustCompile(`I: +(\S+) LUFS`).FindAllSubmatch(testkit.Must(cmd.CombinedOutput()), -1)
		if lufs := testkit.Must(strconv.ParseFloat(string(measured[len(measured)-1][1]), 64)); math.Abs(lufs+16) > 0.5 {
			t.Errorf("gain %v: ffmpeg measures %v LUFS", gain, lufs)
		}
	}
	if _, err := silence.Levelled(audio.VoiceLoudness); !errors.Is(err, audio.ErrSilent) {
		t.Errorf("silence gave %v", err)
	}
}

func TestLevelledHoldsAPlosiveDown(t *testing.T) {
	quiet := testkit.Tone(300, 1, 0.02)
	raw := slices.Concat(quiet, testkit.Tone(300, 0.01, 0.2), quiet)
	if peak := testkit.Must(raw.Levelled(audio.VoiceLoudness)).Peak(); peak > 0.61 {
		t.Errorf("the peak is %.2f", peak)
	}
}

func TestAFailedExportKeepsTheOldFile(t *testing.T) {
	for _, name := range []string{"night.wav", "night.mp3"} {
		t.Run(name, func(t *testing.T) {
			if name != "night.wav" {
				testkit.Need(t, "ffmpeg")
			}
			dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{name: "old"})
			blocks := 0
			failing := audio.Source(func(*audio.Block) error {
				blocks++
				if blocks > 300 {
					return errors.New("it broke")
				}
				return nil
			})
			testkit.Refused(
				t,
				export.File(
					t.Context(),
					filepath.Join(dir, name),
					failing.StreamFor(10*audio.Rate),
					10*audio.Rate,
					audio.Tags{},
				),
				"it broke",
			)
			got := fmt.Sprint(
				len(testkit.Must(os.ReadDir(dir))),
				" ",
				string(testkit.Must(os.ReadFile(filepath.Join(dir, name)))),
			)
			if got != "1 old" {
				t.Errorf("got %.20q", got)
			}
		})
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(speech[:200].WAV())
	f.Add(vorbis)
	for _, path := range testkit.Must(filepath.Glob("testdata/tone.*")) {
		f.Add(testkit.Must(os.ReadFile(path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		recording, err := audio.Decode(data, 3*time.Second)
		if err != nil {
			return
		}
		if c, _ := recording.Samples.Levelled(audio.VoiceLoudness); !(c.Peak() <= 0.61) || len(c) > 3*audio.Rate+1 {
			t.Errorf("%d samples with a peak of %v", len(c), c.Peak())
		}
	})
}
