package site

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"deceivers/internal/author/speech"
)

// Speech is the speech engine's files, each as its parts in order. A browser fetches them only when it is asked to.
type Speech struct {
	// Voice is Kokoro and its runtime: runtime.js, runtime.wasm, model.onnx, tokenizer.json, and NAME.bin for each voice.
	Voice Download `json:"voice"`
	// Phonemizer is espeak.js and espeak.wasm. It is under the GPL, so it stays apart from all else.
	Phonemizer Download `json:"phonemizer"`
}

// A Download is some files under one notice.
type Download struct {
	Files    map[string][]string `json:"files"`
	Licences string              `json:"licences"`
}

const (
	speechFolder = "speech"
	// A download that is cut off goes on from its last whole part. Some hosts refuse a file over 25 MiB.
	partSize = 8 << 20
)

var (
	//go:embed voice-notice.txt
	voiceNotice []byte
	// runtimeNotices is ThirdPartyNotices.txt from this version of ONNX Runtime, which its npm package leaves out.
	//
	//go:embed runtime-notices.txt
	runtimeNotices []byte
	//go:embed phonemizer-notice.txt
	phonemizerNotice []byte
)

// addSpeech fetches the engine from its makers, and adds it to the site.
func addSpeech(ctx context.Context, all files) (*Speech, error) {
	voice := files{}
	phonemizer := files{}
	fromKokoroJS := map[string]string{"LICENSE": "licence"}
	for _, offer := range speech.Offers {
		fromKokoroJS["voices/"+offer.Name+".bin"] = offer.Name + ".bin"
	}
	err := errors.Join(
		voice.take(ctx, kokoroModel, "model.onnx"),
		voice.take(ctx, kokoroTokenizer, "tokenizer.json"),
		voice.unpack(ctx, kokoroJS, fromKokoroJS),
		voice.unpack(ctx, onnxRuntime, map[string]string{
			"dist/ort.wasm.bundle.min.mjs":     "runtime.js", // some hosts do not know .mjs
			"dist/ort-wasm-simd-threaded.wasm": "runtime.wasm",
		}),
		phonemizer.unpack(ctx, espeak, map[string]string{
			"dist/espeak-ng.js":   "espeak.js",
			"dist/espeak-ng.wasm": "espeak.wasm",
			"LICENSE":             "licence",
		}),
	)
	if err != nil {
		return nil, err
	}
	voice["licence"] = slices.Concat(voice["licence"], []byte("\n== What ONNX Runtime contains\n\n"), runtimeNotices)
	return &Speech{
		Voice:      all.addDownload("voice", voice, voiceNotice),
		Phonemizer: all.addDownload("phonemizer", phonemizer, phonemizerNotice),
	}, nil
}

func (f files) addDownload(name string, contents files, notice []byte) Download {
	folder := path.Join(speechFolder, name)
	d := Download{Files: map[string][]string{}}
	d.Licences = f.add(path.Join(folder, "licences"), ".txt", slices.Concat(notice, contents["licence"]))
	delete(contents, "licence")
	for file, data := range contents {
		ext := path.Ext(file)
		for part := range slices.Chunk(data, partSize) {
			d.Files[file] = append(d.Files[file], f.add(path.Join(folder, file[:len(file)-len(ext)]), ext, part))
		}
	}
	return d
}

func (f files) take(ctx context.Context, s source, name string) (err error) {
	f[name], err = s.read(ctx)
	return err
}

// unpack takes some files of an npm package, under new names.
func (f files) unpack(ctx context.Context, s source, names map[string]string) error {
	data, err := s.read(ctx)
	if err != nil {
		return err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return err
	}
	archive := tar.NewReader(unzipped)
	for left := len(names); left > 0; {
		header, err := archive.Next()
		if err != nil {
			return fmt.Errorf("%s lacks a file that the site needs: %w", s.npm, err)
		}
		name, isWanted := names[strings.TrimPrefix(header.Name, "package/")]
		if !isWanted {
			continue
		}
		f[name], err = io.ReadAll(archive)
		if err != nil {
			return err
		}
		left--
	}
	return nil
}
