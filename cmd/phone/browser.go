//go:build js && wasm

package main

import (
	"io/fs"
	"syscall/js"
	"time"

	"deceivers/internal/store"
)

// storage is the browser's database, as a [store.Store].
type storage struct{}

func (storage) get(path string) (js.Value, error) {
	file, err := await(browser.Get("storage").Call("get", path))
	if err == nil && file.IsUndefined() {
		err = fs.ErrNotExist
	}
	return file, err
}

func (s storage) Read(path string, limit int64) ([]byte, error) {
	file, err := s.get(path)
	if err != nil {
		return nil, err
	}
	return fromJS(file.Get("data").Call("subarray", 0, limit)), nil
}

func (s storage) Stat(path string) (store.Info, error) {
	file, err := s.get(path)
	if err != nil {
		return store.Info{}, err
	}
	return store.Info{
		Size:     int64(file.Get("data").Length()),
		Modified: time.UnixMilli(int64(file.Get("modified").Float())),
	}, nil
}

func (storage) Write(path string, _ fs.FileMode, data []byte) error {
	_, err := await(browser.Get("storage").Call("put", path, toJS(data)))
	return err
}

func (storage) Create(path string) error {
	created, err := await(browser.Get("storage").Call("create", path))
	if err == nil && !created.Bool() {
		return fs.ErrExist
	}
	return err
}

func (storage) Move(from, to string) error {
	outcome, err := await(browser.Get("storage").Call("move", from, to))
	if err != nil {
		return err
	}
	switch outcome.String() {
	case "taken":
		return store.Cause(fs.ErrExist)
	case "missing":
		return store.Cause(fs.ErrNotExist)
	}
	return nil
}

func (storage) Remove(path string) error {
	_, err := await(browser.Get("storage").Call("remove", path))
	return err
}

func (storage) RemoveAll(folder string) error {
	_, err := await(browser.Get("storage").Call("removeAll", folder))
	return err
}

func (storage) List(folder string) (paths []string, err error) {
	keys, err := await(browser.Get("storage").Call("list", folder))
	if err == nil {
		err = fromJSON(keys, &paths)
	}
	return paths, err
}

func (storage) Abs(path string) string { return path }

func (s storage) Hold(path string) (store.File, error) {
	release, err := await(browser.Get("storage").Call("lock", path))
	if err != nil {
		return nil, err
	}
	return store.Whole(s, path, func() { release.Invoke() }), nil
}

// site is where the app was loaded from, as a [phone.Site].
type site struct{}

func (site) Read(file string) ([]byte, error) {
	data, err := await(browser.Call("read", file))
	if err != nil {
		return nil, err
	}
	return fromJS(data), nil
}

func (site) Keep(files []string) error {
	_, err := await(browser.Call("keep", asJSON(files)))
	return err
}

func (site) Has(files []string) bool {
	has, err := await(browser.Call("has", asJSON(files)))
	return err == nil && has.Bool()
}
