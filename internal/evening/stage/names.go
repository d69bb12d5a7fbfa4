package stage

import (
	"strings"
	"sync"

	"deceivers/internal/evening/names"
	"deceivers/internal/guestlist"
	"deceivers/internal/pack"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// The ids of the cues that say a name begin with one of these, and end with its key.
const (
	packsName    = "player."
	recordedName = "recorded."
)

// Names returns how the narrator would call each of the players at one table, whether or not it is set to say names.
func (s *Stage) Names(players []string) []names.Name {
	wishes, readable := s.loader.Names.Playable(players)
	all := names.Resolve(s.Pack, wishes, players)
	for i := range all {
		if !readable {
			all[i] = names.Name{Player: players[i], Source: names.Unknown}
		}
	}
	return all
}

// GuestList reads a list of players in the table's language.
func (s *Stage) GuestList() guestlist.Reader {
	return guestlist.Reader{Language: s.Menus().Language, And: s.Menus().And, IsFirstName: s.Pack.IsFirstName}
}

// A namingVoice is a pack with the names of those who are listening. Most scenes never ask for them.
type namingVoice struct {
	*pack.Pack
	names func() []names.Name

	isTrial bool // a name is being listened to, so a guess is said too
}

func (s *Stage) voice(m narrator.Moment) narrator.Voice {
	if !s.Settings.SayNames {
		return s.Pack
	}
	return namingVoice{
		Pack:    s.Pack,
		names:   sync.OnceValue(func() []names.Name { return s.Names(m.Everyone) }),
		isTrial: scene.ID(m.Scene) == scene.SayName,
	}
}

func (v namingVoice) Name(player string) (string, narrator.Take, bool) {
	for _, name := range v.names() {
		if name.Player != player {
			continue
		}
		id := packsName + name.Key
		take := narrator.Take{Text: name.As, Length: name.Length}
		switch name.Source {
		case names.Recorded:
			id = recordedName + name.Key
		case names.Alike:
			take.Text = player
		}
		return id, take, name.Spoken() || v.isTrial && name.Audible()
	}
	return "", narrator.Take{}, false
}

// Name is whole, since a person can read any.
func (r reader) Name(player string) (string, narrator.Take, bool) {
	take := narrator.Take{Text: player, Length: narrator.SamplesIn(pack.SpeakingTime(player))}
	declined := r.stage.Names([]string{player})[0].Source == names.Declined
	return packsName + "read", take, r.stage.Settings.SayNames && !declined
}

// clip is a [mix.Clips].
func (s *Stage) clip(f audio.Format, cue narrator.Cue) (audio.Clip, error) {
	if cue.Player == "" {
		return s.Pack.Clip(f, cue)
	}
	if key, recorded := strings.CutPrefix(cue.ID, recordedName); recorded {
		return s.loader.Names.Samples(f, key)
	}
	return s.Pack.NameSamples(f, strings.TrimPrefix(cue.ID, packsName))
}

// Hearing returns what a table has heard after one more scene. That is the same whether or not it was listening.
func (s *Stage) Hearing(heard scripting.Heard, m narrator.Moment, seed uint64) scripting.Heard {
	style := s.style(seed)
	style.Remarks = narrator.AllRemarks
	m.Heard = heard
	tl, _ := s.compiler().Compile(m, style, s.Pack) // a scene that fails is not heard
	for _, cue := range tl.Cues {
		if cue.Remark {
			heard = heard.With(scripting.Remark{Line: cue.ID, Take: cue.Take}, m.Notes.Game)
		}
	}
	return heard
}
