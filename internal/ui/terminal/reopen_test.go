package terminal

import (
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit/fixture"
)

func TestACountComesBackWhenTheGameIsResumed(t *testing.T) {
	env := fixture.New(t, settings.Mute)
	h := fixture.Host(t, env, host.Options{Names: []string{"Ann", "Bob", "Cat", "Dan"}})
	fixture.Do(h, "dawn;murder Bob")
	d := driver{t, newModel(h)}
	d.keys("w f 3 1")
	d.sees("Who points at Cat?")
	h.Close()

	h = fixture.Host(t, env, host.Options{})
	d = driver{t, newModel(h)}
	fixture.Do(h, "resume 1")
	d.Update(changeMsg{})
	d.sees("Who points at Cat?", "→ Cat")
}

func TestTypedTextComesBackAfterQuitting(t *testing.T) {
	env := fixture.New(t, settings.Mute)
	h := fixture.Host(t, env, host.Options{})
	driver{t, newModel(h)}.keys("n Ann enter Bartho")
	h.Close()

	driver{t, newModel(fixture.Host(t, env, host.Options{}))}.sees("Ann", "Bartho")
}
