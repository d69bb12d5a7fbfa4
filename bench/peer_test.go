//go:build linux && slow

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/export"
	"deceivers/internal/testkit"
)

const night = " -p 10 --seed 1"

// A rig builds the program in a folder of its own, and runs commands there.
type rig struct {
	*testing.B
	dir string
}

func newRig(b *testing.B) rig {
	testkit.Need(b, "ffmpeg")
	r := rig{b, b.TempDir()}
	build := exec.CommandContext(b.Context(), "go", "build", "-o", r.dir, "../cmd/deceivers")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	testkit.Check(b, build.Run())
	testkit.Home(b)
	return r
}

func (r rig) command(line string) *exec.Cmd {
	args := strings.Fields(line)
	cmd := exec.CommandContext(r.Context(), args[0], args[1:]...)
	cmd.Dir = r.dir
	return cmd
}

func (r rig) run(line string) []byte { return testkit.Must(r.command(line).Output()) }

// compare takes turns, so that both suffer the same noise, and reports medians.
func (r rig) compare(ours, peer string, measure func(string) time.Duration) {
	var a, b []time.Duration
	for r.Loop() {
		a = append(a, measure(ours))
		b = append(b, measure(peer))
	}
	slices.Sort(a)
	slices.Sort(b)
	r.report("ms", a[len(a)/2].Seconds()*1000, b[len(b)/2].Seconds()*1000)
}

func (r rig) report(unit string, ours, peer float64) {
	r.ReportMetric(0, "ns/op")
	r.ReportMetric(ours, unit)
	r.ReportMetric(peer, "ffmpeg-"+unit)
	r.ReportMetric(ours/peer, unit+"-ratio")
}

// ffmpegMix is the same clips over a ready loop and the same music, with ducking. Joining the
// clips end to end is ffmpeg's quickest way to place them.
func (r rig) ffmpegMix() string {
	var script struct {
		Duration float64
		Cues     []struct {
			Kind, ID string
			Take     int
			Start    float64
		}
	}
	testkit.Check(r, json.Unmarshal(r.run("./deceivers script --json"+night), &script))
	r.writeLoop()
	r.link("music/night.ogg", "music.ogg")
	inputs := "-stream_loop -1 -i loop.wav"
	var starts []float64
	for _, cue := range script.Cues {
		if cue.Kind == "say" {
			name := pack.Take{Line: cue.ID, Number: cue.Take}.Name() + ".ogg"
			r.link("clips/"+name, name)
			inputs += " -i " + name
			starts = append(starts, cue.Start)
		}
	}
	inputs += " -i music.ogg"

	var graph, clips string
	for i, end := range append(slices.Clone(starts[1:]), script.Duration) {
		graph += fmt.Sprintf("[%d]apad=whole_dur=%f[c%[1]d];", i+1, end-starts[i])
		clips += fmt.Sprintf("[c%d]", i+1)
	}
	const stereo = "pan=stereo|c0=c0|c1=c0"
	graph += fmt.Sprintf("[%d]aresample=48000,aloop=-1:%d,%s[music];", len(starts)+1, pack.Period, stereo)
	graph += "[0][music]amix=normalize=0[scene];"
	graph += fmt.Sprintf("%sconcat=n=%d:v=0:a=1,adelay=%.0f,", clips, len(starts), starts[0]*1000)
	graph += "aresample=48000," + stereo + ",asplit[v][key];"
	graph += "[scene][key]sidechaincompress[ducked];[v][ducked]amix=duration=first:normalize=0"
	return fmt.Sprintf(
		"ffmpeg -v error -nostdin -y %s -filter_complex %s -t %f peer.wav",
		inputs,
		graph,
		script.Duration,
	)
}

func (r rig) writeLoop() {
	const frames = 20 * audio.Rate
	storm := ambience.New(audio.Full, "storm", 1)
	loop := audio.Source(func(b *audio.Block) error { return storm(b, 1) }).StreamFor(frames)
	testkit.Check(r, export.File(r.Context(), filepath.Join(r.dir, "loop.wav"), loop, frames, audio.Tags{}))
}

// link puts one of the Butler's files in the folder.
func (r rig) link(file, name string) {
	source := testkit.Must(filepath.Abs("../sounds/butler/" + file))
	testkit.Check(r, os.Symlink(source, filepath.Join(r.dir, name)))
}

func BenchmarkExport(b *testing.B) {
	r := newRig(b)
	r.compare("./deceivers export -o ours.wav"+night, r.ffmpegMix(), func(line string) time.Duration {
		start := time.Now()
		r.run(line)
		return time.Since(start)
	})
	size := func(name string) int64 { return testkit.Must(os.Stat(filepath.Join(r.dir, name))).Size() }
	if ours, peer := size("ours.wav"), size("peer.wav"); peer < ours*99/100 || peer > ours*101/100 {
		b.Fatalf("ffmpeg wrote %d bytes, and we wrote %d", peer, ours)
	}
}

// BenchmarkOwnSounds reads a pack with a 9-minute MP3 for its ambience and 58 minutes of clips.
func BenchmarkOwnSounds(b *testing.B) {
	r := newRig(b)
	testkit.WriteFiles(b, r.dir, map[string]string{
		"loop/pack.yaml":      "ambience: rain",
		"loop/ambience/x.txt": "",
		"clips/pack.yaml":     "",
		"clips/effects/x.txt": "",
	})
	r.run("ffmpeg -v error -f lavfi -i anoisesrc=d=540:r=44100:a=0.2 -ac 2 loop/ambience/rain.mp3")
	r.run("ffmpeg -v error -f lavfi -i anoisesrc=d=119.9:r=44100:a=0.2 long.wav")
	for i := range 29 {
		clip := filepath.Join(r.dir, fmt.Sprint("clips/effects/", i, ".wav"))
		testkit.Check(b, os.Link(filepath.Join(r.dir, "long.wav"), clip))
	}
	for _, name := range []string{"loop", "clips"} {
		seconds, megabytes := r.cost("./deceivers export -o night.wav --pack " + name + night)
		b.Logf("%s, at first: %.1f s of CPU, and %.0f MB", name, seconds, megabytes)
	}
	times := map[string][]float64{}
	for b.Loop() {
		for _, name := range []string{"butler", "loop", "clips"} {
			start := time.Now()
			r.run("./deceivers script --pack " + name + night)
			times[name] = append(times[name], time.Since(start).Seconds())
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*median(times["butler"]), "built-in-ms")
	b.ReportMetric(median(times["loop"])/median(times["butler"]), "loop-ratio")
	b.ReportMetric(median(times["clips"])/median(times["butler"]), "clips-ratio")
}

const (
	play     = "./deceivers night" + night
	peerPlay = "ffmpeg -v error -nostdin -i night.mp3 -f pulse night"
)

func BenchmarkLaunch(b *testing.B) {
	r := newRig(b)
	r.run("./deceivers export -o night.mp3" + night)
	room := testkit.NewRoom(b)
	r.compare(play, peerPlay, func(line string) time.Duration {
		time.Sleep(time.Second) // for the sink to fall silent
		room.Forget()
		start := time.Now()
		cmd := testkit.Start(b, r.command(line))
		testkit.Eventually(b, "a sound", func() bool { return !room.Onset().IsZero() })
		testkit.Check(b, cmd.Process.Kill())
		return room.Onset().Sub(start)
	})
}

// cost reads peak memory from /proc, since a child's rusage includes its parent's.
func (r rig) cost(line string) (cpuSeconds, megabytes float64) {
	cmd := r.command(line)
	peak := regexp.MustCompile(`VmHWM:\s+(\d+)`)
	testkit.Check(r, cmd.Start())
	for ; ; time.Sleep(20 * time.Millisecond) {
		m := peak.FindSubmatch(testkit.Must(os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))))
		if m == nil {
			break
		}
		megabytes = testkit.Must(strconv.ParseFloat(string(m[1]), 64)) * 1024 / 1e6
	}
	testkit.Check(r, cmd.Wait())
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), megabytes
}

func BenchmarkPlaying(b *testing.B) {
	r := newRig(b)
	r.run("./deceivers export -o night.mp3" + night)
	testkit.NewRoom(b)
	for b.Loop() {
		cpu, memory := r.cost(play)
		peerCPU, peerMemory := r.cost(peerPlay)
		r.report("cpu-s", cpu, peerCPU)
		r.report("MB", memory, peerMemory)
	}
}
