package pack

import (
	"slices"
	"strings"

	"deceivers/internal/words"
)

// UnfinishedFile lets a pack be played while some of its lines have yet to be spoken.
// They are only captions meanwhile, so that none is ever heard with its old words.
const UnfinishedFile = "unfinished.txt"

// IsUnspoken reports a take whose words have no sound yet.
func (t Take) IsUnspoken() bool { return t.State == Missing || t.State == Stale }

// MayBeUnfinished reports whether the pack has that file.
func (p *Pack) MayBeUnfinished() bool { return slices.Contains(p.Files.Paths, UnfinishedFile) }

// Unspoken lists the takes that have no sound yet. A role's name is not among them until something calls it.
func (p *Pack) Unspoken() (takes []Take) {
	for _, l := range p.lines {
		for _, t := range l.takes {
			if t.IsUnspoken() && !l.implied {
				takes = append(takes, t)
			}
		}
	}
	return takes
}

// IsUnfinished reports whether the pack plays with some lines unspoken.
func (p *Pack) IsUnfinished() bool { return p.MayBeUnfinished() && p.Unspoken() != nil }

// IsCaption reports whether a line is only shown.
func (p *Pack) IsCaption(id string) bool {
	l := p.byKey[words.Key(id)]
	return l != nil && l.caption != ""
}

// noteUnspoken is a fault unless the pack is known to be unfinished.
func (p *Pack) noteUnspoken(f Fault) {
	if !p.MayBeUnfinished() {
		p.note(f)
	}
}

// settleUnspoken leaves a line its spoken takes, or else a caption. A remark is not worth a silence.
func (p *Pack) settleUnspoken() {
	if !p.MayBeUnfinished() {
		return
	}
	for _, l := range p.lines {
		if !slices.ContainsFunc(l.takes, Take.IsUnspoken) {
			continue
		}
		isSilent := func(t Take) bool { return t.IsUnspoken() || t.Clip == nil }
		l.spoken = slices.DeleteFunc(slices.Clone(l.takes), isSilent)
		if len(l.spoken) > 0 {
			continue
		}
		l.spoken = nil
		if !strings.HasPrefix(l.id, "remark.") {
			l.caption = l.takes[0].Words
		}
	}
	if unspoken := p.Unspoken(); unspoken != nil {
		p.note(Fault{Kind: Unfinished}.Saying(
			"%s has lines with no sound yet (%d), which are only shown until they are spoken", p.Name, len(unspoken)))
	}
}
