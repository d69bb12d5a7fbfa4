package scripting

import (
	"maps"
	"slices"

	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
	"deceivers/scripts"
)

// format is the newest version of the script language.
const format = 2

// A Source is the text of one script file.
type Source struct {
	Name string
	Data []byte
}

// A Cast is everything that a script may name. Where Lines or Sounds is nil, any will do.
// Lines need not have those that the built-in scripts mark as optional, nor those of their abilities.
type Cast struct {
	Roles  rules.Roles
	Lines  []string
	Sounds []string

	// Given are the lines that a pack has its own words or recording for, and
	// Reworded those among them whose words differ from the inherited ones.
	Given, Reworded []string
}

// Load reads the built-in scripts and then the given ones, each of which replaces
// the scenes, options, abilities and remarks that it names. The error lists every mistake.
func Load(cast Cast, own ...Source) (*Script, error) {
	p := newParser(cast)
	if err := p.readBuiltIn(); err != nil {
		return nil, err
	}
	for _, source := range own {
		if err := p.read(source); err != nil {
			return nil, err
		}
	}
	faults := slices.Concat(p.faults, p.script.check())
	if err := faults.Err(); err != nil {
		return nil, err
	}
	return p.script, nil
}

// A parser adds files to a script. It keeps a step whose details are wrong,
// so that one mistake is not reported again as a role that never sleeps.
type parser struct {
	script *Script
	faults yamlfile.Faults

	cast       Cast
	lines      map[string]string // the cast's ids, by words.Key
	given      map[string]bool
	reworded   map[string]bool
	conditions []string // the entries that a condition may have

	builtIn  bool // the file being read is one of ours
	optional bool // the lines being read are ones that a narrator may lack
}

func newParser(cast Cast) *parser {
	p := &parser{
		script: &Script{
			scenes:    map[string]*sceneDefinition{},
			optionAt:  map[string]int{},
			abilityAt: map[string]int{},
			remarks:   map[string][]Step{},
			roles:     cast.Roles,
			usual:     map[rules.RoleID]string{},
			optional:  map[string]bool{},
		},
		cast:       cast,
		lines:      map[string]string{},
		given:      map[string]bool{},
		reworded:   map[string]bool{},
		conditions: slices.Concat(reservedFacts, unreservedFacts),
	}
	for _, id := range cast.Lines {
		p.lines[words.Key(id)] = id
	}
	for _, id := range slices.Concat(cast.Given, cast.Reworded) {
		p.given[id] = true
	}
	for _, id := range cast.Reworded {
		p.reworded[id] = true
	}
	return p
}

// readBuiltIn also notes what has to be known of these files after a given script has replaced parts of them.
func (p *parser) readBuiltIn() error {
	p.builtIn = true
	defer func() { p.builtIn = false }()

	if err := p.read(Source{Name: "abilities.yaml", Data: []byte(scripts.Abilities)}); err != nil {
		return err
	}
	if err := p.read(Source{Name: "night.yaml", Data: []byte(scripts.Night)}); err != nil {
		return err
	}
	if err := p.read(Source{Name: "lessons.yaml", Data: []byte(scripts.Lessons)}); err != nil {
		return err
	}
	notByDay := maps.Clone(p.script.scenes)
	if err := p.read(Source{Name: "day.yaml", Data: []byte(scripts.Day)}); err != nil {
		return err
	}
	if err := p.read(Source{Name: "ending.yaml", Data: []byte(scripts.Ending)}); err != nil {
		return err
	}
	if err := p.read(Source{Name: "remarks.yaml", Data: []byte(scripts.Remarks)}); err != nil {
		return err
	}
	p.script.dayScenes = slices.DeleteFunc(p.script.Scenes(), func(name string) bool { return notByDay[name] != nil })
	for _, t := range p.script.Sheet(nil) {
		p.script.usual[t.Role] = t.Ability
	}
	return nil
}

// read adds a file's mistakes to the others. It returns an error only when there is no use in reading on.
func (p *parser) read(source Source) error {
	top, err := yamlfile.Parse(source.Name, source.Data)
	if err != nil {
		return err
	}
	if err := top.Format(format); err != nil {
		return err
	}
	p.file(top)
	p.faults = append(p.faults, top.Faults()...)
	if p.faults.Full() {
		return p.faults.Err()
	}
	return nil
}

// file reads options, abilities, scenes and remarks in that order, since each may name those before it.
func (p *parser) file(top yamlfile.Value) {
	var abilities, scenes, remarks []yamlfile.Field
	for _, f := range top.Fields("format", "options", "abilities", "scenes", "remarks") {
		switch f.Name {
		case "options":
			for _, o := range f.Value.Fields() {
				p.option(o)
			}
		case "abilities":
			abilities = f.Value.Fields()
		case "scenes":
			scenes = f.Value.Fields()
		case "remarks":
			remarks = append(remarks, f)
		}
	}
	for _, f := range abilities {
		p.ability(f)
	}
	if len(scenes)+len(abilities)+len(remarks) == 0 && len(top.Faults()) == 0 {
		top.Fail(`the script has no scenes: start from the output of "deceivers script --source"`)
	}
	for _, f := range scenes {
		p.scene(f)
	}
	for _, f := range remarks {
		p.remarks(f.Value)
	}
}

func (p *parser) scene(f yamlfile.Field) {
	replaced := p.script.scenes[f.Name]
	p.script.scenes[f.Name] = &sceneDefinition{
		at:      f.Key.Place,
		steps:   p.steps(f.Value),
		builtIn: p.builtIn || (replaced != nil && replaced.builtIn),
		own:     !p.builtIn,
	}
}

func (p *parser) option(f yamlfile.Field) {
	if slices.Contains(reservedFacts, f.Name) {
		f.Key.Fail("%q is a condition already: give the option another name", f.Name)
		return
	}
	o := option{Option: readOption(f), builtIn: p.builtIn, own: !p.builtIn}
	if len(o.Values) == 0 {
		f.Key.Fail("the option %s has no values: add values: [this, that]", f.Name)
		return
	}
	s := p.script
	if i, found := s.optionAt[o.Name]; found {
		o.builtIn = s.options[i].builtIn
		s.options[i] = o
		return
	}
	s.optionAt[o.Name] = len(s.options)
	s.options = append(s.options, o)
	p.conditions = append(p.conditions, o.Name)
}

func readOption(f yamlfile.Field) Option {
	o := Option{Name: f.Name, Ask: f.Name, Labels: map[string]string{}}
	add := func(value, label string) {
		o.Values = append(o.Values, value)
		o.Labels[value] = label
	}
	for _, part := range f.Value.Fields("ask", "values") {
		switch {
		case part.Name == "ask":
			o.Ask = part.Value.Text()
		case part.Value.IsMap():
			for _, v := range part.Value.Fields() {
				add(v.Name, v.Value.Text())
			}
		default:
			for _, v := range part.Value.Items() {
				add(words.Fold(v.Text()), v.Text())
			}
		}
	}
	return o
}
