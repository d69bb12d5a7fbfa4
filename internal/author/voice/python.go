package voice

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"deceivers/internal/author/speech"
	"deceivers/internal/disk"
	"deceivers/internal/problem"
)

// A library is the Python side of a neural engine.
type library struct{ requirement, module string }

var libraries = map[string]library{
	speech.Kokoro: {requirement: "kokoro-onnx>=0.6.1,<0.7", module: "kokoro_onnx"},
	speech.Piper:  {requirement: "piper-tts>=1.8,<2", module: "piper"},
}

// The engines share one environment, so these are the minor versions of Python 3 that kokoro-onnx takes.
const oldestPython, newestPython = 10, 13

func ownPython() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(disk.Engines(), "Scripts", "python.exe")
	}
	return filepath.Join(disk.Engines(), "bin", "python")
}

// A python is a command that starts one.
type python []string

// ask runs a line of Python, and returns the interpreter's own path if that line holds.
func (p python) ask(ctx context.Context, condition string) string {
	// The Microsoft Store's keeps what it writes under AppData to itself, where we would never find it.
	script := "import sys; sys.path[:] = filter(None, sys.path); import importlib.util; has = importlib.util.find_spec; " +
		"'WindowsApps' not in sys.base_prefix and " + condition + " and sys.stdout.buffer.write(sys.executable.encode())"
	path, _ := exec.CommandContext(ctx, p[0], append(p[1:], "-c", script)...).Output() // it prints nothing if it fails
	return string(path)
}

func firstPython(ctx context.Context, condition string, candidates ...python) string {
	for _, p := range candidates {
		if path := p.ask(ctx, condition); path != "" {
			return path
		}
	}
	return ""
}

// pythonFor returns a Python that has an engine's library, or "".
func pythonFor(ctx context.Context, engine string) string {
	condition := fmt.Sprintf("has('%s') and has('huggingface_hub')", libraries[engine].module)
	candidates := []python{{os.Getenv("DECEIVERS_PYTHON")}, {ownPython()}, {"python3"}, {"python"}}
	return firstPython(ctx, condition, candidates...)
}

// Install puts a neural engine into a Python environment of the program's own.
func Install(ctx context.Context, engine string, log io.Writer) error {
	lib, neural := libraries[engine]
	if !neural {
		return problem.MissingTool.Errorf(
			"espeak-ng comes from your system: apt install espeak-ng, brew install espeak-ng or winget install espeak-ng",
		)
	}
	run := func(python string, args ...string) error {
		cmd := exec.CommandContext(ctx, python, append([]string{"-I", "-m"}, args...)...)
		cmd.Stdout = log
		cmd.Stderr = log
		return cmd.Run()
	}
	fits := fmt.Sprintf("(3, %d) <= sys.version_info[:2] <= (3, %d)", oldestPython, newestPython)
	if (python{ownPython()}).ask(ctx, fits+" and has('pip')") == "" {
		candidates := []python{{os.Getenv("DECEIVERS_PYTHON")}, {"python3"}, {"python"}}
		for minor := newestPython; minor >= oldestPython; minor-- {
			candidates = append(candidates, python{fmt.Sprint("python3.", minor)})
			candidates = append(candidates, python{"py", fmt.Sprint("-3.", minor)})
		}
		base := firstPython(ctx, fits, candidates...)
		made := false
		if base != "" {
			err := run(base, "venv", "--clear", disk.Engines())
			made = err == nil
		}
		if !made {
			return problem.MissingTool.Errorf(
				"%s needs a Python from 3.%d to 3.%d, with its venv module (on Debian: apt install python3-venv), "+
					"and not the Microsoft Store's: install one, or name it in DECEIVERS_PYTHON",
				engine,
				oldestPython,
				newestPython,
			)
		}
	}
	if err := run(ownPython(), "pip", "install", "--quiet", lib.requirement, "huggingface_hub"); err != nil {
		return problem.MissingTool.Errorf("pip could not install %s: %w", engine, err)
	}
	return nil
}
