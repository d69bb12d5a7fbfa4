package edit

import (
	"cmp"
	"slices"

	"gopkg.in/yaml.v3"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A Rename gives a new name to a role, or else to a word such as "skull".
type Rename struct {
	Role rules.RoleID `json:"role,omitempty"`
	Word string       `json:"word,omitempty"` // as the built-in narrator and the screens have it
	To   string       `json:"to,omitempty"`
}

// A Rewording is a take that a rename changes, and the words that it would get.
type Rewording struct {
	pack.Take
	To string
}

// RenameOf reads a word as the pack has it now: it may be a role's name, or the new name of another word.
func (f *Folder) RenameOf(word, to string) Rename {
	r := Rename{Word: words.Line(word), To: words.Line(to)}
	for _, role := range f.Pack.Roles {
		if words.Fold(role.Name) == words.Fold(r.Word) || string(role.ID) == words.Fold(r.Word) {
			return Rename{Role: role.ID, To: r.To}
		}
	}
	for _, own := range f.Pack.Words {
		if words.Fold(f.noun(own.New)) == words.Fold(f.noun(r.Word)) {
			return Rename{Word: own.Old, To: r.To}
		}
	}
	return r
}

// Old is what the pack calls the thing now.
func (f *Folder) Old(r Rename) string {
	if role, found := f.Pack.Roles.Get(r.Role); found {
		return role.Name
	}
	for _, own := range f.Pack.Words {
		if words.Fold(own.Old) == words.Fold(r.Word) {
			return own.New
		}
	}
	return words.Line(r.Word)
}

// Rewordings lists what a rename would do to the lines, or says why it cannot be done.
func (f *Folder) Rewordings(r Rename) (all []Rewording, _ error) {
	if words.Line(r.To) == "" || f.Old(r) == "" {
		return nil, problem.BadInput.Errorf("type the new name first")
	}
	if r.Role != "" {
		if err := f.refuseTwin(r.Role, f.noun(r.To)); err != nil {
			return nil, err
		}
	}
	renaming := f.renaming(r)
	takesOf := f.takesByLine()
	for _, t := range f.Pack.AllTakes() {
		to := renaming.In(t.Words)
		followsName := t.Line == scripting.NameLine(r.Role) && !f.Pack.Inherits(t.Line)
		if to != t.Words && !isOptional(t, takesOf[t.Line]) && !followsName && !f.Pack.LeavesOut(t) {
			all = append(all, Rewording{Take: t, To: to})
		}
	}
	return all, nil
}

// isOptional reports a further take that a rename drops, so that there is less to speak. The takes after it
// then move up, while their files keep their numbers. So it stays if it or any of those has a recording here.
func isOptional(t pack.Take, ofLine []pack.Take) bool {
	wouldMove := func(other pack.Take) bool { return other.Number >= t.Number && ownClip(other) != "" }
	return t.Number > 1 && !t.Own && !slices.ContainsFunc(ofLine, wouldMove)
}

func (f *Folder) renaming(r Rename) words.Replacements {
	all := words.Renaming(f.Pack.BareLanguage(), f.Old(r), f.newName(r))
	if short, found := f.shortName(r); found {
		all = append(all, f.renaming(short)...)
	}
	return all
}

// shortName is the other rename that goes with the Hotel Guest's, whose side is "the guests".
func (f *Folder) shortName(r Rename) (_ Rename, found bool) {
	return Rename{Word: "guest", To: r.To}, r.Role == rules.Guest && f.Pack.BareLanguage() == "en"
}

// noun is a name without its article.
func (f *Folder) noun(name string) string {
	_, noun := words.CutArticle(f.Pack.BareLanguage(), words.Line(name))
	return noun
}

// newName keeps the article of an earlier rename unless it has its own, since the lines do.
func (f *Folder) newName(r Rename) string {
	name := words.Line(r.To)
	for _, own := range f.Pack.Words {
		article, noun := words.CutArticle(f.Pack.BareLanguage(), own.New)
		if article != "" && noun == f.noun(f.Old(r)) && name == f.noun(name) {
			return article + " " + name
		}
	}
	return name
}

// naming is what a rename changes besides the lines, which is what the screens go by.
func (f *Folder) naming(r Rename) []change {
	name := f.newName(r)
	if r.Role == "" {
		return []change{settingText("words", words.Line(r.Word), name)}
	}
	noun := f.noun(name)
	changes := []change{namingRole(r.Role, noun)}
	if noun != name {
		changes = append(changes, settingText("words", noun, name))
	}
	if short, found := f.shortName(r); found {
		changes = append(changes, f.naming(short)...)
	}
	return changes
}

// Rename carries a new name through every line. The words that were approved, by their take's name, win over its own.
func (f *Folder) Rename(r Rename, approved map[string]string) error {
	rewordings, err := f.Rewordings(r)
	if err != nil {
		return err
	}
	reworded := map[string]string{}
	for _, w := range rewordings {
		reworded[w.Name()] = cmp.Or(words.Line(approved[w.Name()]), w.To)
	}
	changes := f.naming(r)
	takesOf := f.takesByLine()
	renaming := f.renaming(r)
	for _, line := range f.Pack.LineIDs() {
		var after []string
		for _, t := range takesOf[line] {
			if to, found := reworded[t.Name()]; found {
				after = append(after, to)
			} else if !isOptional(t, takesOf[line]) || f.Pack.LeavesOut(t) || renaming.In(t.Words) == t.Words {
				after = append(after, t.Words)
			}
		}
		if !slices.Equal(wordsOf(takesOf[line]), after) {
			changes = append(changes, settingTakes(f.Pack, line, after))
		}
	}
	return f.apply(changes...)
}

func settingTakes(p *pack.Pack, line string, takes []string) change {
	if len(takes) == 1 {
		return settingText(p.SectionOf(line), line, takes[0])
	}
	return setting(p.SectionOf(line), line, list(takes, yaml.Style(0)))
}
