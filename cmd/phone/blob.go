//go:build js && wasm

package main

import (
	"bufio"
	"io"
	"syscall/js"

	"deceivers/internal/sound/audio"
)

// blobPart is how much of a Blob is fetched at a time, in bytes.
const blobPart = 1 << 18

// blobFile reads a Blob a part at a time, since Go's memory never shrinks.
func blobFile(blob js.Value) audio.File {
	return func() (io.ReadCloser, error) {
		r := &blobReader{blob: blob, part: js.Global().Get("Uint8Array").New(blobPart)}
		return io.NopCloser(bufio.NewReaderSize(r, blobPart)), nil
	}
}

type blobReader struct {
	blob js.Value
	part js.Value // a Uint8Array to fetch into
	at   int
}

func (r *blobReader) Read(p []byte) (int, error) {
	fetched, err := await(browser.Call("readBlob", r.blob, r.at, r.part))
	if err != nil {
		return 0, err
	}
	if fetched.Int() == 0 {
		return 0, io.EOF
	}
	n := js.CopyBytesToGo(p[:min(len(p), fetched.Int())], r.part)
	r.at += n
	return n, nil
}
