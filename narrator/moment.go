package narrator

import (
	"deceivers/internal/scripting"
	"deceivers/rules"
)

// A Moment is a scene and what the table knows when it is played.
type Moment struct {
	Scene string
	Table rules.Public
	Card  rules.RoleID // the card just shown

	// Evening is for this module's own host, which remembers names, remarks and earlier games. It may be left out.
	scripting.Evening
}
