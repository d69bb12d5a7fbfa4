package web

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
)

const maxBody = 32 << 10

// languageHeader is how a page asks for refusals in its language. A program, which does not send it, gets English.
const languageHeader = "Deceivers-Language"

// A Failure is the answer to a request that was not carried out.
type Failure struct {
	Error string       `json:"error"` // for people
	Code  problem.Code `json:"code"`  // for programs
}

func reply(w http.ResponseWriter, status int, v any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(v) // a client that has gone needs no answer
}

// menusOf returns the language that a request asks for.
func menusOf(r *http.Request) languages.Menus {
	if tag := r.Header.Get(languageHeader); slices.Contains(languages.Tags(), tag) {
		return languages.For(tag)
	}
	return languages.English
}

// fail answers with an error, in that language.
func fail(w http.ResponseWriter, r *http.Request, status int, err error) {
	failIn(w, menusOf(r), status, err)
}

func failIn(w http.ResponseWriter, menus languages.Menus, status int, err error) {
	reply(w, status, Failure{Error: menus.Explain(err), Code: problem.CodeOf(err)})
}

// refused answers with the host's error, if there is one.
func refused(w http.ResponseWriter, err error, menus languages.Menus) bool {
	if err == nil {
		return false
	}
	status := http.StatusUnprocessableEntity
	if errors.Is(err, host.ErrStale) {
		status = http.StatusConflict
	}
	failIn(w, menus, status, err)
	return true
}

// readBody answers the request itself when it fails.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, bool) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	return body, !refusedBody(w, r, err)
}

// refusedBody answers with why a request's body could not be taken in, if it could not.
func refusedBody(w http.ResponseWriter, r *http.Request, err error) bool {
	past, isPast := errors.AsType[*http.MaxBytesError](err)
	_, isDisk := errors.AsType[*fs.PathError](err)
	switch {
	case isPast:
		tooLarge := problem.TooLarge.Errorf("the request is too large: the limit is %d KiB", past.Limit>>10)
		fail(w, r, http.StatusRequestEntityTooLarge, tooLarge)
	case isDisk:
		fail(w, r, http.StatusInternalServerError, err)
	case err != nil:
		fail(w, r, http.StatusBadRequest, problem.BadInput.Errorf("the request was cut short"))
	}
	return err != nil
}

// readJSON answers the request itself when it fails.
func readJSON(w http.ResponseWriter, r *http.Request, into any) bool {
	body, ok := readBody(w, r, maxBody)
	return ok && parseJSON(w, r, body, into)
}

// parseJSON answers the request itself when it fails.
func parseJSON(w http.ResponseWriter, r *http.Request, text []byte, into any) bool {
	err := json.Unmarshal(text, into)
	if err != nil {
		unexpected := problem.BadInput.Errorf("the request is not the JSON that was expected: %w", err)
		fail(w, r, http.StatusBadRequest, unexpected)
	}
	return err == nil
}
