package voice

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/words"
)

//go:embed speak.py
var speakPy []byte

// A library is the Python side of a neural engine.
type library struct{ requirement, module string }

var libraries = map[string]library{
	kokoro: {"kokoro-onnx>=0.6.1,<0.7", "kokoro_onnx"},
	piper:  {"piper-tts>=1.8,<2", "piper"},
}

func ownPython() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(disk.Engines(), "Scripts", "python.exe")
	}
	return filepath.Join(disk.Engines(), "bin", "python")
}

// pythonFor returns a Python that has an engine's library, or "".
func pythonFor(ctx context.Context, engine string) string {
	const probe = "import importlib.util, sys; sys.path.pop(0); sys.exit(not all(map(importlib.util.find_spec, sys.argv[1:])))"
	for _, name := range []string{os.Getenv("DECEIVERS_PYTHON"), ownPython(), "python3", "python"} {
		python, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		cmd := exec.CommandContext(ctx, python, "-c", probe, libraries[engine].module, "huggingface_hub")
		cmd.Dir = filepath.Dir(python) // never the pack's folder, where Python would import from
		if cmd.Run() == nil {
			return python
		}
	}
	return ""
}

// Install puts a neural engine into a Python environment of the program's own.
func Install(ctx context.Context, engine string, log io.Writer) error {
	lib, neural := libraries[engine]
	if !neural {
		return errors.New("espeak-ng comes from your system: apt install espeak-ng, brew install espeak-ng or winget install espeak-ng")
	}
	run := func(python string, args ...string) error {
		cmd := exec.CommandContext(ctx, python, append([]string{"-I", "-m"}, args...)...)
		cmd.Stdout, cmd.Stderr = log, log
		return cmd.Run()
	}
	if exec.CommandContext(ctx, ownPython(), "-I", "-m", "pip", "--version").Run() != nil {
		if run("python3", "venv", disk.Engines()) != nil && run("python", "venv", disk.Engines()) != nil {
			return fmt.Errorf("%s needs Python 3.10 or newer, with its venv module (on Debian: apt install python3-venv)", engine)
		}
	}
	if err := run(ownPython(), "pip", "install", "--quiet", lib.requirement, "huggingface_hub"); err != nil {
		return fmt.Errorf("pip could not install %s: %w", engine, err)
	}
	return nil
}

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
	if w.dir, err = os.MkdirTemp("", "deceivers-"); err != nil {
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
		if model, err = filepath.Abs(model); err != nil {
			return nil, err
		}
	}
	w.cmd = exec.CommandContext(ctx, pythonFor(ctx, v.Engine), "speak.py")
	w.cmd.Dir, w.cmd.Stderr = w.dir, &w.stderr
	stdin, errIn := w.cmd.StdinPipe()
	stdout, errOut := w.cmd.StdoutPipe()
	if err := errors.Join(errIn, errOut, w.cmd.Start()); err != nil {
		return nil, err
	}
	w.ask, w.answers = json.NewEncoder(stdin), json.NewDecoder(stdout)
	return w, w.ask.Encode(map[string]any{
		"engine": v.Engine, "name": v.Name, "speed": cmp.Or(v.Speed, 1), "model": model, "cache": disk.Cache(),
	})
}

func (w *worker) speak(_ context.Context, text string) ([]byte, error) {
	file := filepath.Join(w.dir, "line.wav")
	_ = w.ask.Encode(map[string]string{"words": text, "file": file}) // if it has died, its answer says why
	var answer struct{ Error string }
	if w.answers.Decode(&answer) != nil {
		_ = w.cmd.Wait() // for the rest of stderr
		lines := strings.Split(strings.TrimSpace(w.stderr.String()), "\n")
		answer.Error = "it stopped: " + lines[len(lines)-1]
	}
	if answer.Error != "" {
		return nil, errors.New(words.Line(answer.Error))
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
