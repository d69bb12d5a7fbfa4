//go:build js && wasm

package main

import (
	"bufio"
	"context"
	"errors"
	"runtime/debug"
	"syscall/js"
	"time"

	"deceivers/internal/author/onphone"
	"deceivers/internal/author/studio"
	"deceivers/internal/pack"
	"deceivers/internal/ui/checkup"
	"deceivers/internal/ui/session"
)

// answer carries out one of the page's calls. pages/phone/worker-calls.js sends them.
func answer(app *onphone.App, call string, arg js.Value) (any, error) {
	switch call {
	case "frame":
		return asJSON(app.Frame()), nil
	case "tap":
		var tap session.Tap
		err := fromJSON(arg, &tap)
		if err == nil {
			err = app.Session.Tap(tap)
		}
		return asJSON(app.Frame()), err
	case "report":
		var report session.Report
		err := fromJSON(arg, &report)
		app.Report(report)
		return asJSON(app.Frame()), err
	case "recordName":
		err := app.Session.RecordName(arg.Get("player").String(), fromJS(arg.Get("data")))
		return asJSON(app.Frame()), err
	case "rejoin":
		app.Rejoin(arg.String())
		return asJSON(app.Frame()), nil
	case "reloadSettings":
		app.Host.ReloadSettings()
		return nil, nil
	case "mix":
		return app.Mix(arg.Get("arg").String(), &sink{to: arg})
	case "picture":
		jpeg, err := app.Host.Snapshot().Picture(arg.String())
		return toJS(jpeg), err
	case "saveGame":
		name, data, err := app.SaveGame()
		return map[string]any{"name": name, "data": toJS(data)}, err
	case "backup":
		return backUp(app, arg)
	case "backedUp":
		app.NoteBackup()
		browser.Call("show", asJSON(app.Frame()))
		return nil, nil
	case "restore":
		news, err := app.Restore(arg.Get("name").String(), newBlobAt(arg), int64(arg.Get("size").Float()))
		return asJSON(news), err
	case "bringBack":
		var ids []string
		if err := fromJSON(arg, &ids); err != nil {
			return nil, err
		}
		news, err := app.BringBack(ids)
		return asJSON(news), err
	case "admitPack":
		return nil, pack.Phone.Admit(int64(arg.Float()))
	case "addPack":
		done, err := app.AddPack(arg.Get("name").String(), fromJS(arg.Get("data")))
		return asJSON(done), err
	case "narrators":
		return asJSON(app.Narrators()), nil
	case "removePack":
		news, err := app.RemovePack(arg.Get("name").String(), arg.Get("forGood").Truthy())
		return asJSON(news), err
	case "studio":
		return tapStudio(app, arg)
	case "check":
		return check(app, arg)
	case "choose":
		return nil, app.Host.ChooseNarrator(arg.String())
	}
	return nil, errUnknownCall
}

// backUp hands the zip over in parts, as it is written.
func backUp(app *onphone.App, arg js.Value) (any, error) {
	parts := bufio.NewWriterSize(&sink{to: arg}, blobPart)
	name, news, err := app.Backup(parts)
	return map[string]any{"name": name, "news": asJSON(news)}, errors.Join(err, parts.Flush())
}

// check carries out a tap of "Check this phone".
func check(app *onphone.App, arg js.Value) (any, error) {
	var tap checkup.Tap
	if err := fromJSON(arg.Get("tap"), &tap); err != nil {
		return nil, err
	}
	reply, err := app.Checkup.Do(tap, fromJS(arg.Get("recording")))
	if err != nil {
		return nil, err
	}
	browser.Call("show", asJSON(app.Frame())) // it has the track to play
	return map[string]any{"frame": asJSON(reply.Frame), "sound": toJS(reply.Sound)}, nil
}

func tapStudio(app *onphone.App, arg js.Value) (any, error) {
	var asked studio.Tap
	if err := fromJSON(arg.Get("ask"), &asked); err != nil {
		return nil, err
	}
	// Garbage would otherwise grow as large again as a long recording.
	usual := debug.SetGCPercent(20)
	defer debug.SetGCPercent(usual)
	done, err := app.Studio.Do(context.Background(), asked, blobFile(arg.Get("audio")))
	if done.File != nil {
		return map[string]any{"file": toJS(done.File), "type": done.Type}, err
	}
	return asJSON(done.Frame), err
}

// errUnknownCall is never shown: the page and the worker are always of one build.
var errUnknownCall = errors.New("unknown call")

// errNotWanted is never shown: nobody is waiting for that sound any more.
var errNotWanted = errors.New("that sound is no longer wanted")

// A sink passes a sound or a backup out of Go's memory, which never shrinks, as it is made.
type sink struct {
	to      js.Value
	yielded time.Time
}

func (s *sink) Write(p []byte) (int, error) {
	// The worker has one thread, and hears no tap until Go waits for something.
	if time.Since(s.yielded) > 30*time.Millisecond {
		if _, err := await(browser.Call("takeMessages")); err != nil {
			return 0, err
		}
		s.yielded = time.Now()
	}
	if !s.to.Call("take", toJS(p)).Bool() {
		return 0, errNotWanted
	}
	return len(p), nil
}
