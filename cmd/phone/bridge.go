//go:build js && wasm

package main

import (
	"encoding/json"
	"errors"
	"syscall/js"

	"deceivers/internal/evening/host"
	"deceivers/internal/phrase/languages"
)

// await blocks only its own goroutine.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

// promise does the work on a goroutine, since a call from JavaScript must not block.
func promise(menus func() languages.Menus, work func() (any, error)) js.Value {
	start := js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			if value, err := work(); err != nil {
				args[1].Invoke(map[string]any{"message": menus().Explain(err), "stale": errors.Is(err, host.ErrStale)})
			} else {
				args[0].Invoke(value)
			}
		}()
		return nil
	})
	defer start.Release()
	return js.Global().Get("Promise").New(start)
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// asJSON returns a JavaScript object like v.
func asJSON(v any) js.Value {
	text, _ := json.Marshal(v) // only our own plain types come here
	return js.Global().Get("JSON").Call("parse", string(text))
}

func fromJSON(v js.Value, into any) error {
	return json.Unmarshal([]byte(js.Global().Get("JSON").Call("stringify", v).String()), into)
}
