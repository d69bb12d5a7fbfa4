package voice

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/words"
)

// Find returns the program that runs an engine, or "" when it is not installed.
func Find(ctx context.Context, name string) string {
	if name != speech.Espeak {
		return pythonFor(ctx, name)
	}
	path, err := exec.LookPath(speech.Espeak)
	if err != nil {
		return ""
	}
	return path
}

// Engines are a computer's [speech.Engines]. The zero value is ready, and safe for concurrent use.
type Engines struct {
	Model string // a folder, or a name on huggingface.co; empty for each engine's own

	found sync.Map // of the engines that are installed

	mu      sync.Mutex
	running *worker
	idle    *time.Timer
}

// A model that is not used for this long gives its memory back.
const longestIdle = time.Minute

// Has implements [speech.Engines].
func (e *Engines) Has(ctx context.Context, engine string) bool {
	_, found := e.found.Load(engine)
	if !found && Find(ctx, engine) != "" {
		e.found.Store(engine, true)
		return true
	}
	return found
}

// Expect implements [speech.Engines]. A computer gains nothing by it.
func (*Engines) Expect(context.Context, pack.Voice, []string) {}

// Speak implements [speech.Engines].
func (e *Engines) Speak(ctx context.Context, v pack.Voice, text string) (audio.Clip, error) {
	if v.Engine == speech.Espeak {
		return withEspeak(ctx, v, text)
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	w, err := e.workerFor(ctx, v.Engine)
	if err != nil {
		return nil, err
	}
	var said audio.Clip
	if v.Engine == speech.Kokoro {
		said, err = speech.WithKokoro(ctx, w, v, text)
	} else {
		said, err = w.sound(ctx, audio.Full, v, text)
	}
	if err != nil {
		e.stop()
	}
	return said, err
}

func (e *Engines) workerFor(ctx context.Context, engine string) (_ *worker, err error) {
	if e.running != nil && e.running.engine == engine {
		e.idle.Reset(longestIdle)
		return e.running, nil
	}
	e.stop()
	e.running, err = startWorker(ctx, engine, e.Model)
	if err == nil {
		e.idle = time.AfterFunc(longestIdle, e.Close)
	}
	return e.running, err
}

// Close lets go of any model. The next line loads it again.
func (e *Engines) Close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.stop()
}

func (e *Engines) stop() {
	if e.running != nil {
		e.idle.Stop()
		e.running.close()
		e.running = nil
	}
}

// Sketch implements [speech.Engines]. espeak-ng is by far the quickest.
func (e *Engines) Sketch(ctx context.Context, p *pack.Pack, text string) (audio.Clip, error) {
	v, err := speech.Choose(ctx, e, p, pack.Voice{Engine: speech.Espeak})
	if err != nil {
		v, err = speech.Choose(ctx, e, p, pack.Voice{})
	}
	if err != nil {
		return nil, err
	}
	return e.Speak(ctx, v, text)
}

// Encode implements [speech.Engines].
func (*Engines) Encode(ctx context.Context, said audio.Clip, isExtra bool) (data []byte, ext string, err error) {
	switch {
	case ffmpeg.Path() == "":
		return said.WAV(), ".wav", nil
	case isExtra: // there are many, and none holds up a night
		data, err = ffmpeg.Opus(ctx, said, ffmpeg.Smaller)
	default:
		data, err = ffmpeg.Compact(ctx, said)
	}
	return data, ".ogg", err
}

// withEspeak has it write a file, since before version 1.52 it garbles its standard output on Windows.
func withEspeak(ctx context.Context, v pack.Voice, text string) (audio.Clip, error) {
	work, err := os.MkdirTemp("", "deceivers-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	const name = "said.wav"
	text, speed := speech.ForEspeak(text, v.Speed)
	cmd := exec.CommandContext(ctx, speech.Espeak, "-b", "1", "-v", v.Name, "-s", speed, "--stdin", "-w", name)
	cmd.Dir = work                             // a Windows user's folder may have letters that it cannot take in an argument
	cmd.Stdin = strings.NewReader(text + "\n") // some builds drop the last byte that they read
	complaint, err := cmd.CombinedOutput()
	if err != nil && len(complaint) > 0 {
		err = problem.MissingTool.Errorf("%s", words.Line(string(complaint)))
	}
	if err != nil {
		return nil, err
	}
	wav, err := os.ReadFile(filepath.Join(work, name))
	if err != nil {
		return nil, err
	}
	recording, err := ffmpeg.Decode(wav, pack.LongestClip)
	return recording.Samples, err
}
