package menu_test

import (
	"errors"
	"testing"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/screen"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/session"
)

// withEvenings has one saved under each title, and two screens.
func withEvenings(t *testing.T, titles ...string) (first, second *moderator) {
	first = after(t, "lobby")
	for _, title := range titles {
		first.do(four + ";title " + title + ";lobby")
	}
	group := session.NewGroup(first.host)
	first.screen = group.Session("first")
	second = new(*first)
	second.screen = group.Session("second")
	return first, second
}

func (m *moderator) hasEvenings(want int) {
	m.Helper()
	if got := m.host.Snapshot().Past().Evenings; len(got) != want {
		m.Errorf("got %+v, want %d evenings", got, want)
	}
}

func TestAQuestionAboutAnEveningStaysWithItOrCloses(t *testing.T) {
	first, second := withEvenings(t, "Keep", "Junk", "Spam")
	first.tap("More", "Past games", "Junk")
	second.tap("More", "Past games", "Junk")
	asked := second.screen.Frame()
	first.tap("Delete it")
	late := session.Tap{Tap: screen.Tap{Choice: asked.Question.Choices[1].ID}, Stamp: asked.Moderator.Stamp}
	if err := second.screen.Tap(late); !errors.Is(err, host.ErrStale) {
		t.Errorf("a second Delete got %v", err)
	}
	second.isAsked(menu.Lobby)
	first.hasEvenings(2)

	second.tap("More", "Past games", "Keep")
	first.tap("Spam", "Delete it")
	second.isAsked(menu.PastEvening, "Keep")
	first.tap("Bring it back", "Spam")
	first.hasEvenings(2)
}

func TestTheBinIsEmptiedOnlyOfWhatWasShown(t *testing.T) {
	first, second := withEvenings(t, "Junk", "Keep")
	first.tap("More", "Past games", "Junk", "Delete it")
	second.tap("Narrator and settings", "The bin")
	second.isAsked(menu.Bin, "1 thing (", " kB)", "30 days")
	second.tap("Empty the bin")
	first.tap("Keep", "Delete it")
	second.isAsked(menu.Lobby)

	second.tap("Narrator and settings", "The bin", "Bring back the evening “Keep", "Empty the bin", "Yes")
	second.isAsked(menu.Bin, "is empty")
	first.tap("Keep")
	first.hasEvenings(1)
}

func TestARecordedNameOutlivesATapOnAnyOtherWay(t *testing.T) {
	m := after(t, "new Shaunagh Bob Cat Dan")
	testkit.Check(t, m.host.RecordName("Shaunagh", testkit.Tone(300, 0.7, 0.1).WAV()))
	m.tap("More", "How the names are said", "Shaunagh")
	for _, other := range []string{m.question().Choices[0].Label.String(), "Never say it", "Leave it to the narrator"} {
		m.tap(other, "Bring the last recording back")
		m.isAsked(menu.OneName, "said from a recording")
	}
}

func TestABackupIsMentionedOnceSeveralEveningsAreUnsaved(t *testing.T) {
	m := after(t, "lobby")
	var backedUp time.Time
	m.env.LastBackup = func() time.Time { return backedUp }
	m.restart()
	for _, want := range []string{"false", "false", "true"} {
		m.do("lobby;" + danWins + ";ending score")
		m.expect(m.host.Snapshot().BackupIsDue(), want)
	}
	m.isAsked(menu.Ending, "Files can save a backup")
	backedUp = time.Now()
	m.expect(m.host.Snapshot().BackupIsDue(), "false")
}
