//go:build js && wasm

package main

import (
	"io"
	"syscall/js"

	"deceivers/internal/sound/audio"
)

// blobPart is how much of a Blob is fetched at a time, in bytes.
const blobPart = 1 << 20

// blobFile reads a Blob a part at a time, since Go's memory never shrinks.
func blobFile(blob js.Value) audio.File {
	return func() (io.ReadCloser, error) { return io.NopCloser(&blobReader{rest: blob}), nil }
}

type blobReader struct {
	part js.Value // a Uint8Array of what has been fetched and not read
	rest js.Value // a Blob
}

func (r *blobReader) Read(p []byte) (int, error) {
	if r.part.IsUndefined() || r.part.Length() == 0 {
		if r.rest.Get("size").Int() == 0 {
			return 0, io.EOF
		}
		buffer, err := await(r.rest.Call("slice", 0, blobPart).Call("arrayBuffer"))
		if err != nil {
			return 0, err
		}
		r.part = js.Global().Get("Uint8Array").New(buffer)
		r.rest = r.rest.Call("slice", blobPart)
	}
	n := js.CopyBytesToGo(p, r.part)
	r.part = r.part.Call("subarray", n)
	return n, nil
}
