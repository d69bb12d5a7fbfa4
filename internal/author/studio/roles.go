package studio

import (
	"cmp"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/scripting"
	"deceivers/narrator"
	"deceivers/rules"
)

func (j *job) rolePlace(role rules.RoleID) Place {
	place := j.at(RoleScreen)
	place.Role = role
	return place
}

func (j *job) rolesQuestion() (Question, bool) {
	q := j.inside(
		RolesScreen,
		say("The roles"),
		say("Choose one for its picture, and a house role for all else about it."),
	)
	q.Choices = append(j.speakingAll(), choice(say("Invent a role"), Look, j.rolePlace("")))
	var each Row
	for _, role := range j.draft.Pack.Roles {
		each.Actions = append(each.Actions, choice(verbatim(role.Name), Look, j.rolePlace(role.ID)))
	}
	q.Rows = []Row{each}
	q.Forms = []Form{j.renameForm(), j.renameWordForm()}
	return q, true
}

// roleQuestion is about one role, or with none, about a house role that is yet to be saved.
func (j *job) roleQuestion() (Question, bool) {
	id := j.place.Role
	j.place = j.rolePlace(id)
	back := choice(say("The roles"), Look, j.at(RolesScreen))
	q := Question{
		ID:    RoleScreen,
		Text:  say("A new role"),
		Parts: Parts{Language: j.draft.Pack.Language, Back: &back, Steps: []Choice{back}},
	}
	if id == "" {
		q.Forms = []Form{j.roleForm(newRole())}
		return q, true
	}
	role, found := j.draft.Pack.Roles.Get(id)
	if !found {
		return Question{}, false
	}
	q.Text = verbatim(role.Name)
	q.Parts.Card = j.card(role)
	j.showTurn(&q, role)
	if house, isHouse := j.draft.HouseRole(id); isHouse {
		q.Forms = []Form{j.roleForm(house)}
		sure := j.at(SureToRemoveRole)
		sure.Role = id
		q.Parts.Footer = []Choice{choice(say("Remove this role"), Look, sure)}
	}
	return q, true
}

// turnTakes are those that a role's turn has in this pack's own words, with its name.
func (j *job) turnTakes(role rules.RoleID) []pack.Take {
	lines := append(j.draft.script().LinesOfTurn(role), scripting.NameLine(role))
	isOther := func(t pack.Take) bool { return !t.Own || !slices.Contains(lines, t.Line) }
	return slices.DeleteFunc(j.draft.Pack.AllTakes(), isOther)
}

// showTurn has its words, and a way to hear them.
func (j *job) showTurn(q *Question, role rules.Role) {
	takes := j.turnTakes(role.ID)
	for _, t := range takes {
		q.Parts.Takes = append(q.Parts.Takes, j.listed(t))
	}
	turn, _ := j.compileTurn(role, wordsOnly{j.draft.Pack}) // the pack's screen says what is wrong
	for _, cue := range turn.Script() {
		if cue.Kind == narrator.Say {
			q.explain(say("“%s”", cue.Text))
		}
	}
	wakes := q.Detail != nil
	isUnspoken := slices.ContainsFunc(takes, pack.Take.IsUnspoken)
	switch {
	case !wakes:
		q.explain(say("It sleeps through the night."))
	case !isUnspoken:
		q.offer(j.listenToTurn().asPrimary())
	}
	if isUnspoken && j.studio.Speech != nil {
		q.offer(choice(say("Speak it for me"), Speak, j.place).asPrimary().speaking())
	}
}

func (j *job) listenToTurn() Choice { return choice(say("Hear its turn"), HearTurn, j.place) }

// canPlayTurn reads the draft afresh.
func (j *job) canPlayTurn() bool {
	draft, err := j.studio.read(j.place.Draft)
	if err != nil {
		return false
	}
	j.draft = draft
	wakes := draft.script().LinesOfTurn(j.place.Role) != nil
	return wakes && !slices.ContainsFunc(j.turnTakes(j.place.Role), pack.Take.IsUnspoken)
}

// A Card is a role's picture, and the ways to change that.
type Card struct {
	Drawing string `json:"drawing"`        // one of ours
	JPEG    []byte `json:"jpeg,omitempty"` // or the pack's own

	Drawings []Choice `json:"drawings"` // the value of each one's tap names it
	Bring    Choice   `json:"bring"`    // takes a JPEG file of this size
	Width    int      `json:"width"`
	Height   int      `json:"height"`
}

func (j *job) card(role rules.Role) *Card {
	picture := j.draft.Pack.Picture(role.ID)
	c := &Card{
		Drawing: cmp.Or(picture.Drawing, usualDrawing(role.ID)),
		JPEG:    picture.JPEG,
		Bring:   choice(say("Use a picture of your own"), KeepPicture, j.place),
		Width:   pack.PictureWidth,
		Height:  pack.PictureHeight,
	}
	for i, drawing := range pack.Drawings() {
		choose := choice(say("Picture %d", i+1), SetDrawing, j.place).with(drawing)
		choose.Current = c.JPEG == nil && drawing == c.Drawing
		c.Drawings = append(c.Drawings, choose)
	}
	return c
}

func usualDrawing(role rules.RoleID) string {
	if slices.Contains(pack.Drawings(), string(role)) {
		return string(role)
	}
	return pack.PlainCard
}

// pictureTitle is what the bin calls the picture of the place's role.
func (j *job) pictureTitle() (string, error) {
	role, found := j.draft.Pack.Roles.Get(j.place.Role)
	if !found {
		return "", errGone
	}
	return j.inMenus(say("The picture of the %s", role.Name)), nil
}

func (j *job) setDrawing() error {
	title, err := j.pictureTitle()
	if err != nil {
		return err
	}
	drawing := j.tap.Value
	if drawing == usualDrawing(j.place.Role) {
		drawing = ""
	}
	return j.draft.SetDrawing(j.place.Role, drawing, title)
}

func (j *job) keepPicture() error {
	title, err := j.pictureTitle()
	if err != nil {
		return err
	}
	file, err := j.readFile(pack.PictureBytes)
	if err != nil {
		return err
	}
	return j.draft.KeepPicture(j.place.Role, file, title)
}

func (j *job) sureToRemoveRole() (Question, bool) {
	role, found := j.draft.HouseRoles().Get(j.place.Role)
	yes := choice(say("Yes, remove it"), RemoveRole, j.at(RolesScreen)).with(string(role.ID)).of(role.Name)
	title := say("Remove the %s from this narrator?", role.Name)
	return sureToRemove(SureToRemoveRole, title, j.rolePlace(role.ID), yes), found
}

// removeRole goes by the name too, since an id is given out again.
func (j *job) removeRole() error {
	role, found := j.draft.HouseRoles().Get(rules.RoleID(j.tap.Value))
	if !found || role.Name != j.tap.Of {
		return errGone
	}
	if err := j.draft.RemoveRole(role.ID); err != nil {
		return err
	}
	j.tell(say("The %s is removed.", role.Name))
	if j.draft.Went() != nil { // they are of no use without the role, so they are not offered back here
		j.tell(say("Its recordings, and any picture of it, are in the bin."))
	}
	return nil
}
