//go:build js && wasm

package main

import (
	"io"
	"syscall/js"

	"deceivers/internal/sound/audio"
)

// blobPart is how much of a Blob is fetched at a time, in bytes.
const blobPart = 1 << 18

// blobFile reads a Blob a part at a time, since Go's memory never shrinks.
func blobFile(blob js.Value) audio.File {
	return func() (io.ReadCloser, error) {
		whole := io.NewSectionReader(newBlobAt(blob), 0, int64(blob.Get("size").Float()))
		return io.NopCloser(whole), nil
	}
}

// A blobAt reads a Blob from anywhere, and keeps the part that it fetched last.
type blobAt struct {
	blob  js.Value
	array js.Value // a Uint8Array to fetch into
	part  []byte
	start int64 // of the part
}

func newBlobAt(blob js.Value) *blobAt {
	return &blobAt{blob: blob, array: js.Global().Get("Uint8Array").New(blobPart), part: make([]byte, 0, blobPart)}
}

func (b *blobAt) ReadAt(p []byte, at int64) (n int, _ error) {
	for n < len(p) {
		next := at + int64(n)
		if next < b.start || next >= b.start+int64(len(b.part)) {
			if err := b.fetch(next); err != nil {
				return n, err
			}
		}
		n += copy(p[n:], b.part[next-b.start:])
	}
	return n, nil
}

func (b *blobAt) fetch(start int64) error {
	fetched, err := await(browser.Call("readBlob", b.blob, start, b.array))
	if err != nil {
		return err
	}
	b.start = start
	b.part = b.part[:fetched.Int()]
	if js.CopyBytesToGo(b.part, b.array) == 0 {
		return io.EOF
	}
	return nil
}
