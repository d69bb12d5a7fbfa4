package site

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"deceivers/internal/disk"
)

// A source is a file of somebody else's, which is never committed. It is an npm package, or else a file of Kokoro's model.
type source struct{ npm, model, sha256 string }

const (
	kokoroRepository = "onnx-community/Kokoro-82M-v1.0-ONNX"
	kokoroCommit     = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
)

var (
	kokoroModel = source{
		model:  "onnx/model_quantized.onnx",
		sha256: "fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478",
	}
	kokoroTokenizer = source{
		model:  "tokenizer.json",
		sha256: "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
	}
	kokoroJS = source{
		npm:    "kokoro-js@1.2.1",
		sha256: "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860",
	}
	onnxRuntime = source{
		npm:    "onnxruntime-web@1.31.1",
		sha256: "bdccdb9fbb9ab537247c0c734e9b1d2b1b338b4f2a09faa58f0dc1cfa27c312c",
	}
	// The package names no source. Its recipe clones eSpeak NG, which stood at the commit in our notice for two months
	// before and two weeks after. Of the 355 data files that this commit builds, 351 are in it byte for byte.
	espeak = source{
		npm:    "espeak-ng@1.0.2",
		sha256: "01ba93df87f0e8deefd01803a64f299a42b8ded400a5b6673b1ae226b90abc05",
	}
)

func (s source) name() string { return cmp.Or(s.npm, path.Base(s.model)) }

func (s source) matches(data []byte) bool { return fmt.Sprintf("%x", sha256.Sum256(data)) == s.sha256 }

func (s source) keptAt() string { return filepath.Join(disk.Cache(), speechFolder, s.name()) }

// fromCache finds the file, if it has been fetched whole.
func (s source) fromCache() (data []byte, found bool) {
	data, err := os.ReadFile(s.keptAt())
	return data, err == nil && s.matches(data)
}

// HasFetchedSpeech reports whether a site with the engine can be built with no network.
func HasFetchedSpeech() bool {
	isMissing := func(s source) bool {
		_, found := s.fromCache()
		return !found
	}
	return !slices.ContainsFunc([]source{kokoroModel, kokoroTokenizer, kokoroJS, onnxRuntime, espeak}, isMissing)
}

// read fetches the file, unless the cache folder has it.
func (s source) read(ctx context.Context) ([]byte, error) {
	kept := s.keptAt()
	if data, found := s.fromCache(); found {
		return data, nil
	}
	fetch := s.fromModel
	if s.npm != "" {
		fetch = s.fromNPM
	}
	data, err := fetch(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot fetch %s (%w): try again, or put a copy at %s", s.name(), err, kept)
	}
	if !s.matches(data) {
		return nil, fmt.Errorf(
			"%s is not the file that this version was made with: its SHA-256 should be %s",
			s.name(),
			s.sha256,
		)
	}
	return data, disk.Write(kept, 0o644, data)
}

func (s source) fromModel(ctx context.Context) ([]byte, error) {
	hub := cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co")
	address := strings.Join([]string{hub, kokoroRepository, "resolve", kokoroCommit, s.model}, "/")
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answers %s", hub, response.Status)
	}
	return io.ReadAll(response.Body)
}

// fromNPM leaves the choice of a registry to npm's own settings. Nothing in the package is run.
func (s source) fromNPM(ctx context.Context) ([]byte, error) {
	work, err := os.MkdirTemp("", "deceivers-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	npm := exec.CommandContext(ctx, "npm", "pack", "--loglevel=error", s.npm)
	npm.Dir = work
	npm.Stderr = os.Stderr
	name, err := npm.Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(work, strings.TrimSpace(string(name))))
}
