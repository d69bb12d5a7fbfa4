package host

import (
	"cmp"
	"fmt"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Screen is everything that one audience is shown.
type Screen struct {
	Round    int        `json:"round"` // 0 in the lobby
	Title    string     `json:"title"`
	Status   string     `json:"status"` // what the table waits for
	Dark     bool       `json:"dark"`   // eyes are shut
	Language string     `json:"language"`
	Game     *game.View `json:"game"` // nil without names
	Roles    []RoleCard `json:"roles"`
	Show     *Show      `json:"show"`
	Timer    *Countdown `json:"timer"`

	// The rest is for the moderator only.
	Turn     int      `json:"turn,omitempty"`
	Question Question `json:"question,omitzero"`
	Controls []Choice `json:"controls,omitempty"` // beside the question, whatever it is
	Notices  []string `json:"notices,omitempty"`
	Sound    Sound    `json:"sound,omitempty"`
	AtNight  bool     `json:"atNight,omitempty"` // there is a night to play or download
}

// A RoleCard is one entry of the role reference.
type RoleCard struct {
	rules.Stack
	Unseen   int    `json:"unseen"`
	Sides    string `json:"sides"`
	IfBanish string `json:"ifBanished"`
}

// A Show is what is being narrated. Times are seconds.
type Show struct {
	ID       int               `json:"id"`
	Sound    Sound             `json:"sound"`
	Position float64           `json:"position"`
	Paused   bool              `json:"paused"`
	Timeline narrator.Timeline `json:"timeline"`
}

// A Countdown is the discussion timer.
type Countdown struct {
	Left   float64 `json:"left"`
	Paused bool    `json:"paused"`
}

// Screen returns what the audience sees now.
func (h *Host) Screen(a Audience) Screen {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.screen(a)
}

func (h *Host) screen(a Audience) Screen {
	s := h.publicScreen()
	if a == Table {
		return s
	}
	if h.game != nil {
		s.Game = new(h.game.Moderator())
	}
	s.Turn, s.Question, s.Controls = h.turn, h.question().keyed(), h.controls()
	s.Notices, s.Sound, s.AtNight = slices.Clone(h.notices), h.sound, h.phase() == rules.Night
	return s
}

var phaseTitles = map[rules.Phase]string{
	rules.Night: "Night", rules.Dawn: "Dawn", rules.Day: "Day",
	rules.Banishment: "Banishment", rules.LastPick: "Last pick", rules.Victim: "The victim", rules.Over: "The end",
}

// publicScreen must read nothing that a secret entry can change.
func (h *Host) publicScreen() Screen {
	table, _ := h.table()
	s := tableScreen(table, h.game)
	if table.Deck == nil {
		for _, role := range h.stage.Pack.Roles {
			s.Roles = append(s.Roles, roleCard(rules.Stack{Role: role}, 0))
		}
	}
	if s.Dark, s.Language = h.nightPlaying(), h.stage.Pack.Language; s.Dark {
		s.Status = fmt.Sprintf("Night %d", table.Round)
	}
	if h.show != nil {
		at, paused := h.player.Position()
		s.Show = &Show{h.show.id, h.show.sound, at.Seconds(), paused, h.show.timeline}
	}
	return s
}

// ScreenOf returns the public screen of a game that nobody is hosting.
func ScreenOf(g *game.Game) Screen { return tableScreen(g.Table().Public(), g) }

func tableScreen(table rules.Public, g *game.Game) Screen {
	s := Screen{Round: table.Round, Status: "The guests are arriving"}
	if table.Round > 0 {
		s.Title = fmt.Sprintf("Round %d · %s", table.Round, phaseTitles[table.Phase])
		s.Status = fmt.Sprintf("Night %d is about to fall", table.Round)
	}
	unseen := table.Unseen()
	for _, stack := range table.Deck {
		s.Roles = append(s.Roles, roleCard(stack, unseen.Copies(stack.ID)))
	}
	if g != nil {
		s.Game, s.Status = new(g.Public()), cmp.Or(status(g.Table()), s.Status)
		if t := g.Timer(); t != (game.Timer{}) {
			s.Timer = &Countdown{t.Left().Seconds(), t.Ends.IsZero()}
		}
	}
	return s
}

// status is empty at night.
func status(t rules.Table) string {
	switch t.Phase() {
	case rules.Dawn:
		return "Who has the skull?"
	case rules.Day:
		return "Who is banished?"
	case rules.Banishment, rules.Victim:
		return "What is " + t.Player(t.Awaited()).Name + "'s card?"
	case rules.LastPick:
		return "Whom does " + t.Player(t.Awaited()).Name + " take along?"
	case rules.Over:
		return game.Victory(t.Winner())
	default:
		return ""
	}
}

func roleCard(stack rules.Stack, unseen int) RoleCard {
	effect := map[rules.Effect]string{
		rules.JustOut:   "Out; play goes on",
		rules.GuestsWin: game.Victory(rules.GuestSide),
		rules.SideWins:  game.Victory(stack.Side),
		rules.TakesOne:  "Takes one player along",
	}[stack.Banished]
	return RoleCard{stack, unseen, game.SideName(stack.Side), effect}
}

// Role returns the role of a card on this screen.
func (s Screen) Role(id rules.RoleID) rules.Role {
	for _, card := range s.Roles {
		if card.ID == id {
			return card.Role
		}
	}
	return rules.Role{ID: id, Name: string(id)}
}

// Unseen lists the cards that are not accounted for.
func (s Screen) Unseen() string {
	var deck rules.Deck
	for _, card := range s.Roles {
		if card.Unseen > 0 {
			deck = append(deck, rules.Stack{Role: card.Role, Copies: card.Unseen})
		}
	}
	return cardList(deck)
}

// Cue returns what the show is at.
func (s Show) Cue() narrator.Cue { return s.Timeline.At(narrator.Samples(s.Position * narrator.Rate)) }
