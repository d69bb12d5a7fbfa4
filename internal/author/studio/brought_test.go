//go:build slow

package studio_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/pages"
)

// bring gives the picked file to the page's script, and compares what comes of it with the browser's
// decoding of the whole. The difference is the worst of any 5 ms, so one bad join shows.
const bring = `(async () => {
	const {wavFromFile} = await import("./studio/brought-file.js");
	const file = document.querySelector("input").files[0];
	const rate = 24000;
	const {prototype} = BaseAudioContext;
	const decode = prototype.decodeAudioData;
	const outcome = {MostDecoded: 0};
	prototype.decodeAudioData = async function (bytes) {
		const sound = await decode.call(this, bytes);
		outcome.MostDecoded = Math.max(outcome.MostDecoded, sound.duration);
		return sound;
	};
	let wav;
	try {
		wav = await wavFromFile(file, {longest: %v, tooLong: "too long", rate});
	} catch (error) {
		return {...outcome, Refusal: error.message};
	} finally {
		prototype.decodeAudioData = decode;
	}
	if (wav === file) return {...outcome, PassedOn: true};

	const got = new Int16Array(await wav.slice(44).arrayBuffer());
	const whole = await new OfflineAudioContext(1, 1, rate).decodeAudioData(await file.arrayBuffer());
	const want = whole.getChannelData(whole.numberOfChannels - 1);
	const difference = (at, count, lag) => {
		let sum = 0;
		for (let i = at; i < at + count; i++) sum += (got[i + lag] / 32767 - want[i]) ** 2;
		return Math.sqrt(sum / count);
	};
	// A piece keeps the encoder's silence, which the whole may say to skip.
	const lags = Array.from({length: 5000}, (_, i) => i - 2500);
	const misfits = lags.map((lag) => difference(rate, 500, lag) + difference(12 * rate, 500, lag));
	const lag = lags[misfits.indexOf(Math.min(...misfits))];
	let worst = 0;
	for (let at = rate / 4; at < Math.min(want.length, got.length) - rate / 4; at += 120) {
		worst = Math.max(worst, difference(at, 120, lag));
	}
	return {...outcome, Seconds: got.length / rate, Difference: worst};
})()`

type brought struct {
	MostDecoded, Seconds, Difference float64
	Refusal                          string
	PassedOn                         bool
}

func openPicker(t *testing.T) (bringFile func(path string, longest time.Duration) brought) {
	chromium := browser.Start(t)
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServerFS(pages.Files))
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		testkit.Must(io.WriteString(w, `<!doctype html><input type="file">`))
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	page := browser.Visit(t, chromium, server.URL, 360, 740)
	return func(path string, longest time.Duration) brought {
		page.Pick("input", path)
		return browser.Eval[brought](page, bring, longest.Seconds())
	}
}

// sweep is 35 s of a low rising tone. The first channel is dead, which a miswired microphone's may be.
const sweep = "-f lavfi -i aevalsrc=0|0.5*sin(2*PI*(100+2*t)*t):s=44100:d=35 "

func TestABroughtFileIsMeasuredFirstAndThenDecodedInPieces(t *testing.T) {
	bringFile := openPicker(t)
	const video = "-f lavfi -i color=s=16x16:r=5:d=35 "
	for _, format := range []struct{ name, options, muxing string }{
		{name: "memo.m4a"},
		{name: "fragments.mp4", muxing: "-movflags empty_moov+default_base_moof -frag_duration 1000000"},
		{name: "video.mov", options: video + "-c:v mpeg4"},
		{name: "bare.aac"},
		{name: "variable.mp3", options: "-q:a 5"},
		{name: "small.mp3", options: "-ar 22050 -ac 1 -b:a 32k"},
		{name: "memo.opus"},
		{name: "memo.ogg", options: "-c:a libvorbis"},
		{name: "lengthless.webm", muxing: "-live 1"},
		{name: "video.mkv", options: video + "-c:v mpeg4 -c:a aac"},
	} {
		path := fixture.FFmpeg(t, format.name, strings.Fields(sweep+format.options+" "+format.muxing)...)
		got := bringFile(path, 35*time.Second)
		isWhole := got.Seconds > 34.9 && got.Seconds <= 35 && got.Difference < 0.03
		if !isWhole || got.MostDecoded > 20 {
			t.Errorf("%s: %+v", format.name, got)
		}
		got = bringFile(fixture.Looped(t, path, 10*time.Minute, format.muxing), 8*time.Minute)
		if got != (brought{Refusal: "too long"}) {
			t.Errorf("ten minutes of %s: %+v", format.name, got)
		}
	}
}

func TestAFileThatCannotBeCutIntoPiecesIsPassedOn(t *testing.T) {
	bringFile := openPicker(t)
	wav := fixture.FFmpeg(t, "memo.wav", strings.Fields(sweep+"-t 5")...)
	uncompressed := fixture.FFmpeg(t, "memo.mov", strings.Fields(sweep+"-t 5 -c:a pcm_s16le")...)
	cutShort := fixture.FFmpeg(t, "memo.m4a", strings.Fields(sweep+"-t 5")...)
	testkit.Check(t, os.Truncate(cutShort, 9000))
	for _, path := range []string{wav, uncompressed, cutShort, "brought_test.go"} {
		if got := bringFile(path, time.Minute); got != (brought{PassedOn: true}) {
			t.Errorf("%s, which is for the host: %+v", path, got)
		}
	}
}
