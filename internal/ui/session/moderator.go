package session

import (
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
)

// Moderator returns the moderator's frame with no menu open. Its seats have their secrets, and its notices do not.
func Moderator(s host.Snapshot) Frame { return moderator(s, menu.Now(s)) }

// Typed is Moderator for the line mode.
func Typed(s host.Snapshot) Frame { return moderator(s, menu.NowTyped(s)) }

func moderator(s host.Snapshot, q menu.Question) Frame {
	f := table(s)
	f.Moderator = &Private{Controls: menu.ControlsNow(s)}
	if s.Stage.Pack.IsUnfinished() {
		f.Moderator.Unfinished = s.Stage.Settings.Pack
	}
	if f.Game != nil {
		f.Game = new(s.Game.SecretView())
		f.Moderator.Secretive = s.Game.HasSecrets()
	}
	f.ask(q)
	f.tell(s.Notices)
	return f
}

// withACard are the questions that stand over one, or over the last that was shown.
var withACard = []menu.ID{
	menu.Card, menu.VictimsCard, menu.LastPick, menu.TickOff, menu.Ready, menu.Interrupted, menu.LastCount,
}

// ask puts a question on a moderator's frame, and chooses the screen for it.
func (f *Frame) ask(q menu.Question) {
	f.Question = q
	f.Screen = f.screenOfMoment()
	switch {
	case f.Screen != "":
	case q.Rows != nil || q.ID == menu.LookUp || q.Parts.Regular != nil:
		f.Screen = ListScreen
	case slices.Contains(withACard, q.ID):
		f.Screen = CardScreen
	case q.ID == menu.Verdict, slices.ContainsFunc(q.Choices, func(c menu.Choice) bool { return c.Seat > 0 }):
		f.Screen = SeatsScreen
	case f.Round == 0 && slices.Contains([]menu.ID{menu.Lobby, menu.SoundCheck, menu.Heard}, q.ID):
		f.Screen = LobbyScreen
	default:
		f.Screen = QuestionScreen
	}
}

// tell puts the host's notices on the question. They have their secrets only while the moderator is peeking.
func (f *Frame) tell(notices []host.Notice) {
	f.Question.Notices = nil
	for _, notice := range notices {
		if f.Moderator.Peeking {
			notice = notice.Revealed()
		}
		if notice.Code == host.AboutLostTurn && f.Question.ID == menu.NewTurns { // that asks about the same
			continue
		}
		f.Question.Notices = append(f.Question.Notices, menu.Notice{ID: notice.ID, Text: notice.Text})
	}
}

// showSecrets has them on the seats, or takes them off.
func (f *Frame) showSecrets(shown bool) {
	f.Moderator.Peeking = shown
	if shown || f.Game == nil {
		return
	}
	for i := range f.Game.Players {
		f.Game.Players[i].Secret = ""
		f.Game.Players[i].Note = ""
	}
}

// Offered lists every choice that can be made on a moderator's frame.
func (f Frame) Offered() []menu.Choice {
	beside := slices.DeleteFunc(f.Moderator.Controls.All(), func(c menu.Choice) bool { return c.Disabled })
	return append(f.Question.Offered(), beside...)
}
