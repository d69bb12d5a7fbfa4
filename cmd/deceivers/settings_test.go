package main

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"deceivers/internal/evening/backup"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// freeTexts has a value for each setting that lists none.
var freeTexts = fixture.Typed{
	settings.Pack:         "widow",
	settings.Script:       "../../scripts/night.yaml",
	settings.Turns:        "killer=skull",
	settings.EarlierTurns: "thief=swap",
	settings.Ambience:     "forest",
	settings.Deck:         "killer=1,guest=6",
}

// unusual returns a value that is not the setting's default.
func unusual(d settings.Declaration) string {
	for _, v := range slices.Backward(d.Values(settings.Defaults())) {
		if v.Typed != settings.Defaults().Text(d.Name) {
			return v.Typed
		}
	}
	return freeTexts[d.Name]
}

func TestADeclaredSettingHasItsFlagItsHelpAndItsCompletion(t *testing.T) {
	groups := map[string][]settings.Commands{
		"script": {settings.Decks, settings.Nights},
		"serve":  {settings.Decks, settings.Nights, settings.Games},
	}
	for _, d := range settings.Declarations() {
		for name, in := range groups {
			cmd, _, _ := root().Find([]string{name})
			flag := cmd.Flags().Lookup(string(d.Name))
			switch {
			case d.Flag.Help == "" && flag != nil:
				t.Errorf("%s has the undeclared flag --%s", name, d.Name)
			case d.Flag.Help == "" || !slices.Contains(in, d.Flag.On):
			case flag == nil || flag.Usage != d.Flag.Help:
				t.Errorf("%s has %+v for --%s", name, flag, d.Name)
			default:
				checkCompletion(t, cmd, d)
			}
		}
		if d.Flag.Help != "" {
			var f tableFlags
			cmd := &cobra.Command{}
			f.addAll(cmd, settings.Games)
			testkit.Check(t, cmd.ParseFlags([]string{"--" + string(d.Name) + "=" + unusual(d)}))
			if got := f.asked.Texts()[d.Name] + f.customDeck(); got != unusual(d) {
				t.Errorf("--%s=%s came to %q", d.Name, unusual(d), got)
			}
		}
	}
}

func checkCompletion(t *testing.T, cmd *cobra.Command, d settings.Declaration) {
	t.Helper()
	completion, _ := cmd.GetFlagCompletionFunc(string(d.Name))
	offered, directive := completion(cmd, nil, "")
	for _, v := range d.Values(settings.Defaults()) {
		if !slices.Contains(offered, v.Typed) {
			t.Errorf("--%s does not complete to %s", d.Name, v.Typed)
		}
	}
	if len(offered) == 0 && directive != cobra.ShellCompDirectiveDefault {
		t.Errorf("--%s completes to nothing, not even a file", d.Name)
	}
}

// menuPaths has the choices that lead to each menu from the lobby.
var menuPaths = map[settings.Menu][]string{
	settings.MainMenu:     {"settings"},
	settings.AdvancedMenu: {"settings", "advanced"},
	settings.TouchMenu:    {"settings", "touch"},
	settings.LawyersMenu:  {"settings", "sheet", "turn lawyer"},
}

func TestADeclaredSettingIsChangedInItsRow(t *testing.T) {
	for _, d := range settings.Declarations() {
		if d.Row.In == 0 || d.Name == settings.UseInherited { // which is offered when a line is broken
			continue
		}
		h := fixture.Host(t, fixture.New(t, settings.Mute), host.Options{})
		path := menuPaths[d.Row.In]
		if !d.Row.Question.IsZero() {
			path = append(slices.Clone(path), string(d.Name))
		}
		q := menu.Now(h.Snapshot())
		for _, id := range path {
			i := slices.IndexFunc(q.Offered(), func(c menu.Choice) bool { return c.ID == id })
			q = testkit.Must(menu.Ask(h.Snapshot(), q.Offered()[i].Step))
		}
		command := strings.Join([]string{"set", string(d.Name), unusual(d)}, " ")
		if !slices.ContainsFunc(q.Offered(), func(c menu.Choice) bool { return c.Command == command }) {
			t.Errorf("%q does not offer %s", q.Text, command)
		}
	}
}

func TestADeclaredSettingIsSetUnlessItIsGuarded(t *testing.T) {
	for _, d := range settings.Declarations() {
		home := fixture.New(t, settings.Mute)
		h := fixture.Host(t, home, host.Options{})
		_, err := h.Do(strings.Join([]string{"set", string(d.Name), unusual(d)}, " "))
		if d.Guarded {
			testkit.Refused(t, err, "unknown setting")
			continue
		}
		testkit.Check(t, err)
		remembered := testkit.Must(home.Device().Config.Load()).Settings()
		if h.Snapshot().Stage.Settings.Text(d.Name) != unusual(d) || remembered.Text(d.Name) != unusual(d) {
			t.Errorf("%s is not %s, both now and in the config", d.Name, unusual(d))
		}
	}
}

func TestADeclaredSettingIsKeptByItsOwner(t *testing.T) {
	typed := fixture.Typed{}
	for _, d := range settings.Declarations() {
		typed[d.Name] = unusual(d)
	}
	home := fixture.New(t, settings.Mute)
	testkit.Check(t, home.Device().Config.Remember(typed.Choices()))
	h := fixture.Host(t, home, host.Options{})
	fixture.Do(h, "new Ann Bob Cat Dan")
	inGame := h.Snapshot().Game.Setup.Settings

	var zipped bytes.Buffer
	testkit.Must(deviceOf(t, home).Write(&zipped))
	other := deviceOf(t, fixture.New(t, settings.Mute))
	testkit.Must(other.Restore(bytes.NewReader(zipped.Bytes()), int64(zipped.Len())))
	restored := testkit.Must(other.Config.Load())

	for _, d := range settings.Declarations() {
		if inGame.Has(d.Name) != (d.Owner == settings.TheGame) {
			t.Errorf("a game keeps %s: %t", d.Name, inGame.Has(d.Name))
		}
		if carried := restored.Texts()[d.Name] == unusual(d); carried == (d.Owner == settings.TheDevice) {
			t.Errorf("a backup carries %s: %t", d.Name, carried)
		}
	}
}

func deviceOf(t *testing.T, home host.Environment) backup.Device {
	d := home.Device()
	d.Narrators = backup.Folders{Bin: home.Bin, Path: t.TempDir()}
	d.Drafts = backup.Folders{Bin: home.Bin, Path: t.TempDir()}
	d.Restored = t.TempDir() + "/restored.json"
	return d
}
