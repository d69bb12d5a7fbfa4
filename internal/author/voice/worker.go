package voice

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

//go:embed speak.py
var speakPy []byte

// A worker is one run of speak.py, which loads its model once.
type worker struct {
	engine  string
	cmd     *exec.Cmd
	dir     string
	ask     *json.Encoder
	answers *json.Decoder
	stderr  bytes.Buffer
}

func startWorker(ctx context.Context, engine, model string) (_ *worker, err error) {
	w := &worker{engine: engine}
	w.dir, err = os.MkdirTemp("", "deceivers-")
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			w.close()
		}
	}()
	if err := os.WriteFile(filepath.Join(w.dir, "speak.py"), speakPy, 0o600); err != nil {
		return nil, err
	}
	if _, err := os.Stat(model); err == nil {
		model, err = filepath.Abs(model)
		if err != nil {
			return nil, err
		}
	}
	w.cmd = exec.CommandContext(
		context.WithoutCancel(ctx),
		pythonFor(ctx, engine),
		"speak.py",
	) // it serves later calls too
	w.cmd.Dir = w.dir
	w.cmd.Stderr = &w.stderr
	stdin, err := w.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := w.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := w.cmd.Start(); err != nil {
		return nil, err
	}
	w.ask = json.NewEncoder(stdin)
	w.answers = json.NewDecoder(stdout)
	_ = w.ask.Encode(map[string]string{"engine": engine, "model": model, "cache": disk.Cache()}) // as in call
	return w, nil
}

// call sends one request, and returns the phonemes of its answer, if it has any.
func (w *worker) call(ctx context.Context, request map[string]any) ([]string, error) {
	forget := context.AfterFunc(ctx, func() { _ = w.cmd.Process.Kill() })
	defer forget()
	_ = w.ask.Encode(request) // if it has died, its answer says why
	var answer struct {
		Error    string
		Phonemes []string
	}
	if err := w.answers.Decode(&answer); err != nil {
		_ = w.cmd.Wait() // for the rest of stderr
		return nil, problem.MissingTool.Errorf("it stopped: %s", words.LastLine(w.stderr.String()))
	}
	if answer.Error != "" {
		return nil, problem.MissingTool.Errorf("%s", words.Line(answer.Error))
	}
	return answer.Phonemes, nil
}

// Phonemes implements [speech.Model].
func (w *worker) Phonemes(ctx context.Context, language string, clauses []string) ([]string, error) {
	return w.call(ctx, map[string]any{"language": language, "clauses": clauses})
}

// Sound implements [speech.Model].
func (w *worker) Sound(ctx context.Context, v pack.Voice, phonemes string) (audio.Clip, error) {
	return w.sound(ctx, audio.Small, v, phonemes)
}

// sound says Kokoro's phonemes, or Piper's words.
func (w *worker) sound(ctx context.Context, f audio.Format, v pack.Voice, text string) (audio.Clip, error) {
	file := filepath.Join(w.dir, "line.wav")
	request := map[string]any{"voice": v.Name, "speed": cmp.Or(v.Speed, 1), "text": text, "file": file}
	if _, err := w.call(ctx, request); err != nil {
		return nil, err
	}
	wav, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	recording, err := audio.Decoder(audio.Open).DecodeFor(f, audio.Bytes(wav), pack.LongestClip)
	return recording.Samples, err
}

func (w *worker) close() {
	if w.cmd != nil && w.cmd.Process != nil {
		_ = w.cmd.Process.Kill() // it may have ended already
		_ = w.cmd.Wait()
	}
	_ = os.RemoveAll(w.dir)
}
