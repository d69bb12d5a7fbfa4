package site

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// notInlined are the packages with no loop over samples. Without inlining they are about 400 kB less to fetch.
var notInlined = []string{
	"deceivers/internal/author/edit",
	"deceivers/internal/author/onphone",
	"deceivers/internal/author/speech",
	"deceivers/internal/author/studio",
	"deceivers/internal/evening/...",
	"deceivers/internal/guestlist",
	"deceivers/internal/pack",
	"deceivers/internal/pack/check",
	"deceivers/internal/phrase/...",
	"deceivers/internal/problem",
	"deceivers/internal/screen",
	"deceivers/internal/scripting",
	"deceivers/internal/store",
	"deceivers/internal/ui/...",
	"deceivers/internal/words",
	"deceivers/internal/yamlfile",
	"deceivers/narrator",
	"deceivers/rules",
	"deceivers/cmd/phone",
	"archive/zip",
	"context",
	"encoding/csv",
	"encoding/json",
	"fmt",
	"github.com/mewkiz/flac/meta",
	"golang.org/x/text/...",
	"gopkg.in/yaml.v3",
	"image/...",
	"io/fs",
	"log",
	"math/big",
	"net/...",
	"os",
	"path/...",
	"reflect",
	"regexp/...",
	"strconv",
	"strings",
	"syscall/...",
	"testing/fstest",
	"time",
	"unique",
}

// compile returns the host as WebAssembly, and the loader that goes with the Go that built it.
func compile(ctx context.Context) (engine, loader []byte, err error) {
	work, err := os.MkdirTemp("", "deceivers-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(work)
	output := filepath.Join(work, "host.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w", "-o", output}
	for _, packages := range notInlined {
		args = append(args, "-gcflags="+packages+"=-l")
	}
	build := exec.CommandContext(ctx, "go", append(args, "deceivers/cmd/phone")...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if complaint, err := build.CombinedOutput(); err != nil {
		const what = "cannot compile the phone app, which takes Go and a clone to stand in"
		return nil, nil, fmt.Errorf("%s (%w)\n%s", what, err, complaint)
	}
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err == nil {
		loader, err = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	}
	if err == nil {
		engine, err = os.ReadFile(output)
	}
	return engine, loader, err
}
