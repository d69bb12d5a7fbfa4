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
	"deceivers/internal/words"
)

//go:embed speak.py
var speakPy []byte

// A worker is one run of speak.py, which loads its model once.
type worker struct {
	cmd     *exec.Cmd
	dir     string
	ask     *json.Encoder
	answers *json.Decoder
	stderr  bytes.Buffer
}

func startWorker(ctx context.Context, v pack.Voice, model string) (_ *worker, err error) {
	w := &worker{}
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
	w.cmd = exec.CommandContext(ctx, pythonFor(ctx, v.Engine), "speak.py")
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
	return w, w.ask.Encode(map[string]any{
		"engine": v.Engine, "name": v.Name, "speed": cmp.Or(v.Speed, 1), "model": model, "cache": disk.Cache(),
	})
}

func (w *worker) speak(_ context.Context, text string) ([]byte, error) {
	file := filepath.Join(w.dir, "line.wav")
	_ = w.ask.Encode(map[string]string{"words": text, "file": file}) // if it has died, its answer says why
	var answer struct{ Error string }
	if err := w.answers.Decode(&answer); err != nil {
		_ = w.cmd.Wait() // for the rest of stderr
		return nil, problem.MissingTool.Errorf("it stopped: %s", words.LastLine(w.stderr.String()))
	}
	if answer.Error != "" {
		return nil, problem.MissingTool.Errorf("%s", words.Line(answer.Error))
	}
	return os.ReadFile(file)
}

func (w *worker) close() {
	if w.cmd != nil && w.cmd.Process != nil {
		_ = w.cmd.Process.Kill() // it may have ended already
		_ = w.cmd.Wait()
	}
	_ = os.RemoveAll(w.dir)
}
