package settings

// An Outlet is where the narration goes.
type Outlet string

// The outlets.
const (
	Speaker  Outlet = "speaker"  // this computer's device
	Browser  Outlet = "browser"  // the moderator's page; the host only keeps time
	Prompter Outlet = "prompter" // captions, paced for reading aloud
	Mute     Outlet = "mute"     // nothing is narrated, and a night takes no time
)
