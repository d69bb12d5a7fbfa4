package pack

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"deceivers/internal/words"
)

// A State says where a take's sound comes from.
type State string

// The states of a take.
const (
	Inherited State = "inherited"
	Generated State = "synthetic"
	Recorded  State = "recorded" // by a person
	Missing   State = "missing"
	Stale     State = "stale"    // generated from other words
	Outdated  State = "outdated" // recorded by a person from other words
)

// A Take is a place for one recording of a line.
type Take struct {
	Line   string
	Number int // from 1
	Words  string
	Own    bool // the words are this pack's
	State  State

	Clip *Clip // nil when it is Missing, or left to the inherited pack
}

// Name is the take's file name, without the extension.
func (t Take) Name() string {
	if t.Number == 1 {
		return t.Line
	}
	return t.Line + "." + strconv.Itoa(t.Number)
}

// IsPlayer reports whether the take is of a player's name, and not of a line.
func (t Take) IsPlayer() bool { return strings.HasPrefix(t.Line, namesFolder) }

// Stem is the take's path in the pack, without the extension.
func (t Take) Stem() string {
	if t.IsPlayer() {
		return t.Line
	}
	return "clips/" + t.Name()
}

// Voice names the synthetic voice that made the take, if one did.
func (t Take) Voice() string {
	if t.Clip == nil {
		return ""
	}
	return t.Clip.Made.Voice
}

type line struct {
	id         string
	own        []string
	implied    bool // those words are a role's name, which only some sheets need
	extra      bool // see [Pack.IsExtra]
	hasOldName bool // it is an extra that the pack leaves as it is, with a name that the pack has changed
	inherited  []Take
	takes      []Take
	caption    string // is shown in place of a sound that an unfinished pack lacks
	broken     error  // why it must not be played
	spoken     []Take // what is played: the pack's recordings, or else the inherited ones
}

// giving reports whether the pack has words or a recording of its own for the line, and whether those words are new.
func (l *line) giving() (given, reworded bool) {
	for _, t := range l.takes {
		sameWords := func(old Take) bool { return WordsOnly(old.Words) == WordsOnly(t.Words) }
		if t.Own || t.State != Inherited {
			given = true
		}
		if t.Own && !slices.ContainsFunc(l.inherited, sameWords) {
			reworded = true
		}
	}
	return given, reworded
}

// Gives reports whether the pack has words or a recording of its own for a line, and whether those words are new.
func (p *Pack) Gives(id string) (given, reworded bool) { return p.byKey[words.Key(id)].giving() }

// OnlyRenames reports whether a line's words are the inherited ones, but for new names.
func (p *Pack) OnlyRenames(id string) bool {
	l := p.byKey[words.Key(id)]
	renames := append(p.RoleRenames(p.Base.Roles, p.BareLanguage()), p.ownWords(p.BareLanguage())...)
	isNew := func(t Take) bool {
		return !slices.ContainsFunc(l.inherited, func(old Take) bool { return renames.In(old.Words) == t.Words })
	}
	return !slices.ContainsFunc(l.takes, isNew)
}

// LineIDs lists every line, in the order of the built-in pack and then of this one.
func (p *Pack) LineIDs() []string {
	ids := make([]string, len(p.lines))
	for i, l := range p.lines {
		ids[i] = l.id
	}
	return ids
}

// AllTakes lists every take that the pack has or could be given.
func (p *Pack) AllTakes() []Take {
	var takes []Take
	for _, l := range p.lines {
		takes = append(takes, l.takes...)
	}
	return takes
}

// Spoken returns the takes that are played for a line.
func (p *Pack) Spoken(id string) []Take {
	if l := p.byKey[words.Key(id)]; l != nil {
		return l.spoken
	}
	return nil
}

// Inherits reports whether the pack that this one extends has the line.
func (p *Pack) Inherits(id string) bool {
	l := p.byKey[words.Key(id)]
	return l != nil && l.inherited != nil
}

// Inheriting returns a pack like this one, in which these lines are the inherited ones.
func (p *Pack) Inheriting(ids ...string) *Pack {
	next := *p
	next.byKey = maps.Clone(p.byKey)
	for _, id := range ids {
		l := *p.byKey[words.Key(id)]
		l.spoken = p.fallback(&l)
		l.broken = nil
		next.byKey[words.Key(id)] = &l
	}
	return &next
}

// InheritingBroken is [Pack.Inheriting] for every line that must not be played, and has another to fall back to.
func (p *Pack) InheritingBroken() *Pack {
	var broken []string
	for _, l := range p.lines {
		if l.broken != nil && l.inherited != nil {
			broken = append(broken, l.id)
		}
	}
	return p.Inheriting(broken...)
}

// WordsOnly drops what a speaker would not say, so that mending a comma needs no new recording.
func WordsOnly(text string) string {
	isUnspoken := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	return strings.Join(strings.FieldsFunc(words.Fold(text), isUnspoken), " ")
}
