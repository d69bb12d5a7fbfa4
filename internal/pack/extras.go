package pack

import (
	"slices"
	"strings"

	"deceivers/internal/words"
)

// IsExtra reports whether a line is a remark, a part of the story, or one of those around a name.
// They would be out of place beside another voice, or with something's old name, so such a pack does not inherit them.
func (p *Pack) IsExtra(id string) bool {
	l := p.byKey[words.Key(id)]
	return l != nil && l.extra
}

// InheritsExtras reports whether the pack gets those that it does not have itself.
func (p *Pack) InheritsExtras() bool { return p.inheritsExtras }

// SectionOf is where pack.yaml has a line's words, or would have them.
func (p *Pack) SectionOf(id string) string {
	isThere := func(w written) bool { return w.extra && words.Key(w.id) == words.Key(id) }
	if slices.ContainsFunc(p.Manifest.lines, isThere) {
		return "extras"
	}
	return "lines"
}

// LeavesOut reports whether a take is of an extra that the pack neither has nor inherits.
func (p *Pack) LeavesOut(t Take) bool { return t.State == Inherited && p.Spoken(t.Line) == nil }

func (p *Pack) settleExtras() {
	if p.Base == nil {
		return
	}
	// Format 1 knew no extras, so a pack that has changed the narration in it gets just the narration that it wrote.
	predatesExtras := p.format < 2 && p.givesInheritedLine()
	inSameVoice := p.soundsLikeBase() && !predatesExtras
	renames := p.RoleRenames(p.Base.Roles, p.BareLanguage())
	p.inheritsBook = inSameVoice && (renames == nil || p.format >= 2)
	renames = append(renames, p.ownWords(p.BareLanguage())...)
	for _, l := range p.lines {
		l.hasOldName = l.extra && inheritsOldName(l, renames)
	}
	spoilsTheRest := func(l *line) bool { return l.hasOldName && !l.standsAlone() }
	p.inheritsExtras = p.inheritsBook && !slices.ContainsFunc(p.lines, spoilsTheRest)
	for _, l := range p.lines {
		recorded := slices.ContainsFunc(l.takes, func(t Take) bool { return t.Clip != nil })
		if !recorded {
			l.spoken = p.fallback(l)
		}
	}
}

// fallback is what is played for a line that the pack has no recording of.
func (p *Pack) fallback(l *line) []Take {
	if l.extra && !p.inheritsExtras || l.hasOldName {
		return nil
	}
	return l.inherited
}

func (p *Pack) soundsLikeBase() bool {
	inherited := p.InheritedVoice()
	otherVoice := func(t Take) bool { return t.Clip != nil && t.Voice() != inherited.String() }
	asksForOther := p.Voice.Name != "" && p.Voice.Name != inherited.Name
	return p.SpeaksLikeBase() && !asksForOther && !slices.ContainsFunc(p.AllTakes(), otherVoice)
}

func inheritsOldName(l *line, renames words.Replacements) bool {
	hasOldName := func(t Take) bool { return t.State == Inherited && renames.In(t.Words) != t.Words }
	return renames != nil && slices.ContainsFunc(l.takes, hasOldName)
}

// standsAlone reports an extra that no other needs. So a release can add those, and cost no pack the rest.
func (l *line) standsAlone() bool {
	kind, _, _ := strings.Cut(l.id, ".")
	return kind == "remark" || kind == "lesson" || kind == "short"
}

func (p *Pack) givesInheritedLine() bool {
	return slices.ContainsFunc(p.lines, func(l *line) bool {
		given, _ := l.giving()
		return given && l.inherited != nil && !l.extra
	})
}
