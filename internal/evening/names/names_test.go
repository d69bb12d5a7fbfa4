package names_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/names"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// said spells how each player is called: the name that is said, or else why none is.
func said(pack string, wishes names.Wishes, players string) string {
	var all []string
	for _, n := range names.Resolve(testkit.Must(fixture.Packs.Open(pack)), wishes, strings.Split(players, ",")) {
		if n.Spoken() {
			all = append(all, n.As)
		} else {
			all = append(all, string(n.Source))
		}
	}
	return strings.Join(all, ",")
}

func TestWhichNamesAreSaid(t *testing.T) {
	for _, c := range []struct{ pack, players, want string }{
		{"butler", "ANN,zoë,Bob Smith,Chloé de la Tour", "ANN,zoë,Bob,Chloé"},
		{"butler", "Annn,Bobb,Big Dave,Player 1,Ann's mum", "unknown,unknown,unknown,unknown,unknown"},
		{"butler", "🎃 Kim,Jo🌸,Mary-Jane,Ciara,Eoin,Aisling,Kai", "Kim,Jo,Mary Jane,Ciara,Eoin,Aisling,Kai"},
		{"butler", "Tom H.,Tom Ward,Sean Bell,Shaun Cox", "Tom H,Tom W,Sean B,Shaun C"},
		{"butler", "Tom,Tom W,Ann Hale,Anne Hill,Bob H,Bob Hay", "shared,Tom W,shared,shared,shared,shared"},
		{"butler", "Bob Jr,Bob Sr,Tom Ann's,Tom Hale", "shared,shared,shared,Tom H"},
		{"butler", "Micheál,Don José,Don,Seán", "Micheál,Don José,shared,Seán"},
		{"butler", "Micheal,Al Amin,Dávid,J Smith,Lee-Xuan", "unchecked,unchecked,unchecked,unchecked,unchecked"},
		{"mayordomo", "Gilberto,Ana Gil,Ana Ruiz", "Gilberto,Ana G,Ana R"},
		{"butler", "Sean,Shaun,Shawna", "shared,shared,Shawna"},
		{"widow", "Catherine,Kathryn,Kate", "shared,shared,Kate"},
		{"butler", "Ann,Anna,Annie,Leah,Lee", "Ann,Anna,Annie,Leah,Lee"},
		{"mayordomo", "Ines,jose luis garcía,Ximena,Bob", "Ines,jose luis,Ximena,unknown"},
		{"mayordomo", "José,José Luis,Juan Diego", "shared,José Luis,Juan Diego"},
	} {
		if got := said(c.pack, nil, c.players); got != c.want {
			t.Errorf("%s says %s as %s, want %s", c.pack, c.players, got, c.want)
		}
	}
}

func TestAWishWinsButNeverTakesAnothersName(t *testing.T) {
	wishes := names.Wishes{
		"jhon":  {Like: "John"},
		"ann b": {Recording: "sum", Samples: 1},
		"bob":   {Silent: true},
		"ana":   {Like: "Anna"},
	}
	for _, c := range []struct{ pack, players, want string }{
		{"butler", "Jhon,Bob,Ana", "John,declined,Anna"},
		{"butler", "Jhon,Jon", "shared,shared"},
		{"butler", "Ann B,Ann C", "Ann B,Ann C"},
		{"mayordomo", "Jhon,Ann B,Ana", "unknown,Ann B,unknown"},
	} {
		if got := said(c.pack, wishes, c.players); got != c.want {
			t.Errorf("%s says %s as %s, want %s", c.pack, c.players, got, c.want)
		}
	}
}

func TestAPackInAnotherVoiceSaysOnlyTheNamesThatItHas(t *testing.T) {
	tone := string(testkit.Tone(300, 0.6, 0.2).WAV())
	gran := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"pack.yaml":            "format: 2\nname: Gran\n",
		"clips/dusk.check.wav": tone,
		"names/Zoë.wav":        tone,
		"names/Ann.wav":        tone,
	})
	if got, want := said(gran, nil, "zoe Smith,Bob,Ann,Anne"), "zoe,unknown,shared,unknown"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARecordingIsKeptAndGoesToTheBinWhenItIsReplaced(t *testing.T) {
	memory := &store.Memory{}
	folder := names.Folder{Store: memory, Path: "names", Bin: store.Bin{Store: memory, Folder: "bin"}}
	silence := make(audio.Clip, audio.Rate)
	take := func(seconds float64) []byte {
		return slices.Concat(silence, testkit.Tone(300, seconds, 0.1), silence).WAV()
	}
	testkit.Must(folder.Record("Xiomara", take(0.7)))
	first := testkit.Must(folder.Wishes()).Of("XIOMARA")
	kept := testkit.Must(folder.Samples(audio.Full, first.Recording))
	if len(kept) != first.Samples || len(kept) > audio.Rate {
		t.Errorf("%d samples are kept, and %d are noted", len(kept), first.Samples)
	}

	_, err := folder.Record("Xiomara", take(4))
	testkit.Refused(t, err, "say only the name")
	_, err = folder.Record("Xiomara", silence.WAV())
	testkit.Refused(t, err, "silent")
	_, err = folder.Record("Xiomara", []byte("not sound"))
	if err == nil || testkit.Must(folder.Wishes()).Of("Xiomara") != first {
		t.Error("a bad recording has replaced a good one")
	}

	for _, wish := range []names.Wish{{}, {Silent: true}, {Like: "Sara"}} {
		binned := testkit.Must(folder.Set("Xiomara", wish))
		if files := testkit.Must(memory.List("names")); len(files) != 1 || filepath.Ext(files[0]) != ".json" {
			t.Errorf("%q are left", files)
		}
		if found := folder.Binned("xiomara"); binned.IsZero() || found.ID != binned.ID {
			t.Fatalf("%+v put %+v in the bin, which has %+v", wish, binned, found)
		}
		testkit.Must(folder.BringBack(binned))
		again := testkit.Must(folder.Wishes()).Of("Xiomara")
		if !again.SaysAs(first) || !slices.Equal(testkit.Must(folder.Samples(audio.Full, again.Recording)), kept) {
			t.Errorf("got %+v back, want %+v", again, first)
		}
	}
}

func TestAnIndexThatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for text, complaint := range map[string]string{"{": "damaged", `{"format": 2, "people": {}}`: "newer"} {
		folder := names.Folder{Store: &store.Memory{}, Path: "names"}
		testkit.Check(t, folder.Store.Write("names/names.json", 0o600, []byte(text)))
		_, err := folder.Set("Ann", names.Wish{Silent: true})
		testkit.Refused(t, err, complaint)
		if _, readable := folder.Playable([]string{"Ann"}); readable {
			t.Errorf("%s passes for no wishes", text)
		}
	}
}

func TestNearestOffersEachSoundOnce(t *testing.T) {
	got := names.Nearest(testkit.Must(fixture.Packs.Open("butler")), "Kathrynn Smith", 3)
	if len(got) != 3 || got[0] != "Kathryn" || slices.Contains(got, "Cathryn") {
		t.Errorf("got %q", got)
	}
}
