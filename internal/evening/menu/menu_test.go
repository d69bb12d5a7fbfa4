package menu_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack/library"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
)

// A moderator goes through the menus as a screen does.
type moderator struct {
	*testing.T
	env    host.Environment
	host   *host.Host
	screen *session.Session
}

func after(t *testing.T, commands string) *moderator {
	m := &moderator{T: t, env: fixture.New(t, settings.Browser)}
	m.restart()
	m.do(commands)
	return m
}

func (m *moderator) restart() {
	var opts host.Options
	if m.host != nil {
		opts.Previous = m.host.Snapshot().File()
		m.host.Close()
	}
	m.host = fixture.Host(m.T, m.env, opts)
	m.screen = session.NewGroup(m.host).Session("")
}

func (m *moderator) do(commands string) { fixture.Do(m.host, commands) }

func (m *moderator) question() menu.Question { return m.screen.Frame().Question }

func (m *moderator) send(tap session.Tap) {
	m.Helper()
	tap.Stamp = m.screen.Frame().Moderator.Stamp
	testkit.Check(m.T, m.screen.Tap(tap))
}

func (m *moderator) back()             { m.send(session.Tap{Tap: screen.Tap{Back: true}}) }
func (m *moderator) enter(text string) { m.send(session.Tap{Tap: screen.Tap{Text: text}}) }

// tap makes the choices whose labels start so.
func (m *moderator) tap(labels ...string) {
	m.Helper()
	for _, label := range labels {
		offered := m.screen.Frame().Offered()
		i := slices.IndexFunc(offered, func(c menu.Choice) bool { return strings.HasPrefix(c.Label.String(), label) })
		if i < 0 {
			m.Fatalf("%q has no choice %q", m.question().Text, label)
		}
		m.send(session.Tap{Tap: screen.Tap{Choice: offered[i].ID}})
	}
}

// isAsked checks the question, and that it says each of some things.
func (m *moderator) isAsked(id menu.ID, texts ...string) {
	m.Helper()
	q := m.question()
	said := strings.Join(phrase.Strings(append([]phrase.Phrase{q.Text}, q.Detail...)), " ")
	if q.ID != id {
		m.Fatalf("asked %q (%s), want %q", q.ID, said, id)
	}
	for _, text := range texts {
		if !strings.Contains(said, text) {
			m.Errorf("no %q in %q", text, said)
		}
	}
}

func (m *moderator) expect(got any, want string) {
	m.Helper()
	if fmt.Sprint(got) != want {
		m.Errorf("got %v, want %s", got, want)
	}
}

const (
	four    = "new Ann Bob Cat Dan"
	dealt   = "deal 1=killer 2=guest 3=thief 4=gang"
	danWins = four + ";" + dealt + ";swap none;dawn;murder Bob;banish Dan;reveal Dan gang"
)

func TestAtNightOnlyPauseActsOnOneTap(t *testing.T) {
	m := after(t, four+";night")
	night := m.host.Snapshot().Show.ID
	for _, control := range m.screen.Frame().Moderator.Controls.Phase {
		m.send(session.Tap{Tap: screen.Tap{Choice: control.ID}})
		m.send(session.Tap{Tap: screen.Tap{Choice: control.ID}})
		frame := m.screen.Frame()
		if frame.Show.ID != night || frame.Moderator.Controls.Pause == nil || frame.Question.Selected != menu.NoChoice {
			t.Errorf("%s acted unasked, hid Pause or is answered by Enter", control.Label)
		}
		m.tap("No")
	}
	m.tap("Go to dawn", "Pause", "Continue", "Yes, wake everyone")
	m.isAsked(menu.Skull)
}

func TestAStepThatDoesNotFitTheEveningIsRefused(t *testing.T) {
	for _, commands := range []string{"lobby", "nights 5", four + ";dawn;murder Bob"} {
		now := after(t, commands).host.Snapshot()
		for _, saved := range []string{
			`{"type":"pointing","value":{"Pile":1}}`,
			`{"type":"pointing","value":{"Fingers":{"0":9}}}`,
			`{"type":"pointing","value":{"Fingers":{"-1":0}}}`,
			`{"type":"claiming","value":{"Seat":1}}`,
			`{"type":"newName","value":{"Seat":4}}`,
			`{"type":"noteText","value":{"Seat":-1}}`,
			`{"type":"secondSwapped","value":{"First":7}}`,
			`{"type":"dealing","value":{"Cards":["killer","killer"]}}`,
			`{"type":"lastCard","value":{"Seat":0}}`,
			`{"type":"pastEvening","value":{"ID":"e-9"}}`,
			`{"type":"roleTurn","value":{"Role":"cook"}}`,
			`{"type":"settingValues","value":{"Name":"script"}}`,
			`{"type":"sureOfDawn","value":{}}`,
		} {
			var trail menu.Trail
			testkit.Check(t, trail.UnmarshalJSON([]byte("["+saved+"]")))
			if q, err := menu.Ask(now, trail[0]); err == nil {
				t.Errorf("after %s, %s asks %q", commands, saved, q.Text)
			}
		}
	}
}

func TestAWarningKeepsItsSecretUntilSecretsIsTapped(t *testing.T) {
	for commands, secret := range map[string]string{
		"swap none;dawn;murder Ann":                             "Ann was tonight's Killer",
		"swap Bob Dan":                                          "neither Bob nor Dan",
		"swap Cat Dan;dawn;murder Dan":                          "Dan's card was swapped",
		"swap none;dawn;murder Bob;banish Ann;reveal Ann guest": "had Ann as the Killer",
	} {
		m := after(t, four+";"+dealt+";"+commands)
		notice := func() string { return m.screen.Frame().Question.Notices[0].Text.String() }
		m.expect(notice(), "that entry is at odds with the record: Secrets says why")
		m.send(session.Tap{Peek: true})
		if !strings.Contains(notice(), secret) {
			t.Errorf("after %s: %s", commands, notice())
		}
	}
}

func TestAPlayerWhoseCardIsShownIsOfferedTheWayHome(t *testing.T) {
	m := after(t, four+" Eve;dawn;murder Bob;skip;reveal Bob guest")
	m.tap("More", "A player goes home", "Bob")
	m.do("leave Ann killer;ending score")
	m.tap("Rematch without Ann and Bob")
	m.isAsked(menu.Roster, "At least 1 more")
}

func TestPastGamesGoOnPastTheFirstPage(t *testing.T) {
	m := after(t, four+";lobby")
	saved := testkit.Must(m.env.Store.Read(m.host.Snapshot().Past().Evenings[0].Path, 1<<20))
	for i := range 42 {
		testkit.Check(t, m.env.Store.Write(fmt.Sprintf("%s/%d.jsonl", m.env.Games, i), 0o600, saved))
	}
	m.restart()
	m.tap("More", "Past games", "Older games (3 more)")
	m.isAsked(menu.PastGames)
	m.expect(len(m.question().Choices), "43")
	m.do("reopen 43")
}

func TestInheritedLinesAreOfferedOnlyOnceALineIsBroken(t *testing.T) {
	m := after(t, "lobby")
	packs := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"gran/pack.yaml":            "name: Gran",
		"gran/clips/dusk.check.wav": "not a sound",
	})
	m.env.Packs = library.Library{Reader: fixture.Packs.Reader, Dir: packs}
	m.restart()
	isInTheSettings := func() bool {
		m.tap("Advanced")
		defer m.back()
		return slices.ContainsFunc(
			m.question().Rows,
			func(r menu.Row) bool { return strings.HasPrefix(r.Label.String(), "Inherited") },
		)
	}
	m.tap("Narrator and")
	m.expect(isInTheSettings(), "false")
	m.tap("Narrator: ", "Gran")
	m.isAsked(menu.BrokenLines, "dusk.check")
	m.tap("Inherited lines for broken ones")
	m.expect(m.host.Snapshot().Stage.Pack.Name, "Gran")
	m.expect(isInTheSettings(), "true")
}
