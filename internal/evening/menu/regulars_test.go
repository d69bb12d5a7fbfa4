package menu_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/backup"
	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/session"
)

// lastWins is a game that the fourth seat wins alone.
const lastWins = dealt + ";swap none;dawn;murder 2;banish 4;reveal 4 gang"

// evenings plays one game an evening, a day apart, and goes back to the lobby.
func (m *moderator) evenings(tables ...string) *moderator {
	for _, names := range tables {
		m.do("new " + names + ";" + lastWins + ";lobby")
		time.Sleep(24 * time.Hour)
	}
	return m
}

func (m *moderator) regulars() string {
	var all []string
	for _, who := range m.host.Snapshot().Record().Regulars() {
		all = append(all, fmt.Sprintf("%s %d/%d", who.Name, who.Wins, who.Games))
	}
	return strings.Join(all, ", ")
}

func (m *moderator) said(player string) string {
	n := m.host.Snapshot().Stage.Names([]string{player})[0]
	return fmt.Sprint(n.Source, " ", n.As)
}

func inTime(t *testing.T, test func(m *moderator)) {
	synctest.Test(t, func(t *testing.T) { test(after(t, "lobby")) })
}

func TestSpellingsAreOnePersonUnlessTheyHaveSharedATable(t *testing.T) {
	inTime(t, func(m *moderator) {
		m.evenings(`Mary-Jane Anna Cat Zoë`, `"mary jane" "Ann A" "🎃 Cat" Zoe`)
		m.expect(m.regulars(), "Zoe 2/2, mary jane 0/2, 🎃 Cat 0/2, Anna 0/1, Ann A 0/1")
		first := m.host.Snapshot().Record().Regulars()[0].ID
		m.evenings(`Zoe Anna Cat Zoë`)
		m.expect(m.regulars(), "Zoë 2/2, Zoe 1/2, Cat 0/3, mary jane 0/2, Anna 0/2, Ann A 0/1")
		m.expect(m.host.Snapshot().Record().Regulars()[0].ID, first)
		_, err := m.host.Do("person Zoe is Zoë")
		testkit.Refused(m.T, err, "have shared a table")
	})
}

func TestNobodyHasMoreGamesThanWerePlayed(t *testing.T) {
	inTime(t, func(m *moderator) {
		m.do("new Ann Bob Cat Dan;" + lastWins + ";rematch Cat Dan Eve Ann;rename Ann Bob;" + lastWins)
		m.expect(m.regulars(), "Bob 1/2, Dan 1/2, Cat 0/2, Ann 0/1, Eve 0/1")
		m.expect(len(m.host.Snapshot().Game.Score()), "5")

		m.do("lobby;person Ann is Eve")
		m.evenings("Ann Eve Cat Dan")
		m.expect(m.regulars(), "Dan 2/3, Bob 1/2, Cat 0/3, Ann 0/2, Eve 0/2")
	})
}

func TestARegularIsRenamedJoinedPartedAndHidden(t *testing.T) {
	inTime(t, func(m *moderator) {
		m.evenings("Ann Bob Cat Ben", "Ann Bob Cat Benji")
		m.do("name Ben like Sean")
		m.tap("More", "The regulars", "Ben: won 1 of 1 (100%)", "Rename")
		m.enter("Benjamin")
		m.isAsked(menu.OneRegular, "Benjamin: won 1 of 1")
		m.expect(m.said("Benjamin"), "alike Sean")

		m.tap("Join to")
		m.expect(len(m.question().Choices), "1")
		m.tap("Benji")
		m.restart()
		m.expect(m.regulars(), "Benjamin 2/2, Ann 0/2, Bob 0/2, Cat 0/2")
		m.tap("Play with names", "4. Benjamin")
		m.back()

		m.tap("More", "The regulars", "Benjamin", "Benji is somebody else", "Cat", "Hide")
		m.expect(m.regulars(), "Benjamin 1/1, Benji 1/1, Ann 0/2, Bob 0/2")
		m.expect(m.said("Benji"), "known Benji")
		m.tap("Hidden: 1", "Show Cat again", "Cat: won 0 of 2")

		_, err := m.host.Do("person Ann as bob")
		testkit.Refused(m.T, err, "another regular is called bob")
	})
}

func TestACorrectedNameKeepsItsRecordOrIsAskedAbout(t *testing.T) {
	inTime(t, func(m *moderator) {
		m.evenings("Tom Bob Cat Ben")
		m.do(`name Ben none;new "Tom Hale" Bob Cat Ben;rename Ben Benjamin;rename Bob Robert;` + lastWins + ";lobby")
		m.expect(m.said("Benjamin"), "declined ")
		m.expect(m.regulars(), "Benjamin 2/2, Cat 0/2, Tom 0/1, Bob 0/1, Tom Hale 0/1, Robert 0/1")
		m.do("name Benjamin auto")
		m.expect(m.said("Benjamin"), "known Benjamin")

		m.tap("More", "The regulars")
		m.expect(m.question().Rows[1].Label, "Are Tom and Tom Hale one person?")
		m.tap("No")
		m.expect(m.question().Rows[1].Label, "Are Bob and Robert one person?")
		m.tap("Yes")
		m.expect(len(m.question().Rows), "1")
		m.expect(m.regulars(), "Benjamin 2/2, Robert 0/2, Cat 0/2, Tom 0/1, Tom Hale 0/1")
	})
}

func TestUndoingACorrectionPartsTheNamesAgain(t *testing.T) {
	inTime(t, func(m *moderator) {
		m.evenings("Ann Bob Cat Dan")
		m.do("new Ann Bob Cat Dan;rename Ann Annabel;undo;redo;rename Dan Danielle;undo;" + lastWins + ";lobby")
		m.evenings("Annabel Bob Cat Danielle")
		m.expect(m.regulars(), "Dan 2/2, Danielle 1/1, Annabel 0/3, Bob 0/3, Cat 0/3")
	})
}

func TestANewcomerTakesANameThatWasGivenUpButNotItsGames(t *testing.T) {
	inTime(t, func(m *moderator) {
		m.evenings("Ann Bob Cat Ben", "Ann Bob Cat Benji")
		m.do("person Benji is Ben;person Ben as Benjamin")
		m.evenings("Ben Bob Cat Benjamin")
		m.expect(m.regulars(), "Benjamin 3/3, Bob 0/3, Cat 0/3, Ann 0/2, Ben 0/1")
		m.tap("Play with names", "1. Ben", "4. Benjamin")
	})
}

func TestTwoDevicesListsMerge(t *testing.T) {
	inTime(t, func(phone *moderator) {
		laptop := after(phone.T, "lobby")
		phone.evenings("Ann Bob Cat Ben").do("person Ben as Benjamin;person Cat hide")
		laptop.evenings("Ann Rob Cat Benjamin").do("person Rob as Bob")
		device := func(m *moderator) backup.Device {
			d := m.env.Device()
			d.Narrators = backup.Folders{Bin: m.env.Bin, Path: filepath.Join(m.env.Games, "none")}
			d.Drafts = d.Narrators
			return d
		}
		bring := func(to, from *moderator) string {
			var zipped bytes.Buffer
			testkit.Must(device(from).Write(&zipped))
			report := testkit.Must(device(to).Restore(bytes.NewReader(zipped.Bytes()), int64(zipped.Len())))
			to.restart()
			return strings.Join(phrase.Strings(report.Lines()), " ")
		}
		if told := bring(phone, laptop); !strings.Contains(told, "up to date: the list of regulars") {
			t.Errorf("got %s", told)
		}
		bring(laptop, phone)
		phone.expect(phone.regulars(), "Benjamin 2/2, Ann 0/2, Bob 0/2")
		laptop.expect(laptop.host.Snapshot().Record().GamesCSV(), phone.host.Snapshot().Record().GamesCSV())
	})
}

func TestADamagedListIsToldOfAndNeverOverwritten(t *testing.T) {
	inTime(t, func(m *moderator) {
		m.evenings("Ann Bob Cat Dan")
		file := m.env.Device().Names.People()
		testkit.Check(m.T, file.Store.Write(file.Path, 0o600, []byte("{")))
		_, err := m.host.Do("person Ann hide")
		testkit.Refused(m.T, err, "is damaged")
		m.tap("More", "The regulars")
		m.isAsked(menu.Regulars, "people.json is damaged")
	})
}

func TestTheRecordByYearAndForASpreadsheet(t *testing.T) {
	inTime(t, func(m *moderator) {
		m.evenings("Ann Bob Cat Dan")
		time.Sleep(400 * 24 * time.Hour)
		m.evenings(`"=A1" "Jan 2" Dan Zoë`)
		m.tap("More", "The regulars", "Dan: won 1 of 2 (50%)")
		m.expect(m.question().Parts.Lines()[1], "  By role: Gang Leader\u00a01/1, Thief\u00a00/1")
		m.back()
		m.tap("This year", "Share the regulars")
		m.expect(m.question().Parts.Result.Lines[:2], "[The regulars (2001) Zoë: won 1 of 1 (100%)]")
		m.back()
		m.tap("Save as a spreadsheet")
		files := m.question().Parts.Files
		m.expect(files[1].Text, "\ufeffname,games,wins,unknown,win_percent\r\n"+
			"Zoë,1,1,0,100\r\n'=A1,1,0,0,0\r\n'Jan 2,1,0,0,0\r\nDan,1,0,0,0\r\n")
		rows := testkit.Must(csv.NewReader(strings.NewReader(files[0].Text)).ReadAll())
		m.expect(len(rows), "5")
		m.expect(rows[1][4:9], "[4 1 gang-leader 1 '=A1]")
		m.expect(rows[4][10:], "[Gang Leader gang-leader won]")
	})
}

func TestAGameIsOfferedToBGStats(t *testing.T) {
	type play struct {
		SourcePlayID, PlayDate, Comments string
		Game                             map[string]any
		Players                          []map[string]any
	}
	inTime(t, func(m *moderator) {
		offered := func() (p play) {
			link := testkit.Must(url.Parse(m.question().Parts.Link.URL))
			m.expect(link.Host+link.Path, "app.bgstatsapp.com/createPlay.html")
			testkit.Check(m.T, json.Unmarshal([]byte(testkit.Must(url.PathUnescape(link.RawQuery[5:]))), &p))
			return p
		}
		m.do(`new "Al & Jo+" Bob Cat Dan;dawn;murder Bob;banish Dan;reveal Dan killer`)
		m.tap("More", "Share the result", "Log it in BG Stats")
		first := offered()
		m.expect(first.Game, "map[name:The Deceivers noPoints:true sourceGameId:the-deceivers]")
		m.expect(first.PlayDate, "2000-01-01 00:00:00")
		m.expect(
			first.Comments,
			"The guests' side won in round 1. It is not known whether these won: Al & Jo+, Bob, Cat.",
		)
		m.expect(first.Players[3]["role"], "Killer")
		for _, player := range first.Players {
			m.expect(player["winner"], "false")
		}

		m.do("rematch;" + lastWins + ";lobby;person Dan as Daniel")
		m.tap("More", "Past games", "Sat", "Log it in BG Stats")
		second := offered()
		m.expect(second.Players[3], fmt.Sprintf(
			"map[name:Daniel role:Gang Leader sourcePlayerId:%s winner:true]", first.Players[3]["sourcePlayerId"]))
		m.tap("Game 1")
		if again := offered(); again.SourcePlayID != first.SourcePlayID || second.SourcePlayID == first.SourcePlayID {
			t.Errorf("the ids are %s, %s and %s", first.SourcePlayID, second.SourcePlayID, again.SourcePlayID)
		}
	})
}

func TestAPlusOnesSeatAsksForAName(t *testing.T) {
	m := after(t, "lobby")
	m.tap("Play with names")
	err := m.screen.Tap(
		session.Tap{Tap: screen.Tap{Text: "Tom\tAnn\nRaj\tEve"}, Stamp: m.screen.Frame().Moderator.Stamp},
	)
	testkit.Refused(t, err, "one player or two")
	m.enter("1. Tom + 1\n2. Ann\n3. Raj")
	m.tap("3. Ann", "Move down")
	m.expect(m.question().Input().Label, "Who is “Tom’s friend”?")
	m.enter("Kim")
	m.expect(m.question().Input().Label, "Player 5")
	m.tap("Begin with 4")
	m.expect(m.host.Snapshot().Game.Table().Names(), "[Tom Kim Raj Ann]")
}

func TestAGuessAtANameIsSaidOnlyOnceItIsCheckedAndIsCaptionedMeanwhile(t *testing.T) {
	m := after(t, `new Ann "Al Amin" Cat Dan;dawn;murder 2`)
	shown := func() (said, captions string) {
		for _, cue := range m.host.Snapshot().Show.Timeline.Script() {
			said += cue.Text + " "
			captions += cue.Caption
		}
		return said, captions
	}
	if said, captions := shown(); strings.Contains(said, "Al") || strings.Count(captions, "(Al Amin)") != 1 {
		t.Errorf("it says %q, and shows %q", said, captions)
	}
	m.do("undo")
	m.tap("More", "How the names are said", "Hear Al Amin", "Al Amin: not said until it is checked", "“Al” is right")
	m.do("murder 2")
	if said, captions := shown(); !strings.Contains(said, "Al Amin") || captions != "" {
		t.Errorf("it says %q, and shows %q", said, captions)
	}
}
