//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"

	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/ui/phone"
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
		err = errorOf(args[0])
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

// errorOf reads what a promise failed with.
func errorOf(failure js.Value) error {
	// A DOMException has a code too, which is a number, and so is spelled as none of ours.
	code := problem.Code(failure.Get("code").String())
	return phone.BrowserError(code, failure.Get("message").String())
}

// refusal is an error as the page takes it, in the same shape as the server's.
func refusal(err error, menus languages.Menus) map[string]any {
	return map[string]any{"error": menus.Explain(err), "code": string(problem.CodeOf(err))}
}

// promise does the work on a goroutine, since a call from JavaScript must not block.
func promise(menus func() languages.Menus, work func() (any, error)) js.Value {
	start := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve := args[0]
		reject := args[1]
		go func() {
			value, err := work()
			if err != nil {
				reject.Invoke(refusal(err, menus()))
				return
			}
			resolve.Invoke(value)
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
