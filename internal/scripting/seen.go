package scripting

import "strconv"

// Seen is how much the newest player at the table had sat through before this round.
type Seen struct {
	Days        int
	Murders     int
	Banishments int
}

// SeenPlenty is where the counting stops.
var SeenPlenty = Seen{Days: 5, Murders: 5, Banishments: 5}

// Plus adds up each count.
func (s Seen) Plus(more Seen) Seen {
	return SeenPlenty.Least(Seen{
		Days:        s.Days + more.Days,
		Murders:     s.Murders + more.Murders,
		Banishments: s.Banishments + more.Banishments,
	})
}

// Least has the smaller of each count.
func (s Seen) Least(other Seen) Seen {
	return Seen{
		Days:        min(s.Days, other.Days),
		Murders:     min(s.Murders, other.Murders),
		Banishments: min(s.Banishments, other.Banishments),
	}
}

// What a condition can ask about that.
const (
	factDaysSeen        = "days-seen"
	factMurdersSeen     = "murders-seen"
	factBanishmentsSeen = "banishments-seen"
)

func (f Facts) addSeen(seen Seen, wording Wording) {
	if wording == Full { // which asks for every reminder
		seen = Seen{}
	}
	f[factDaysSeen] = strconv.Itoa(seen.Days)
	f[factMurdersSeen] = strconv.Itoa(seen.Murders)
	f[factBanishmentsSeen] = strconv.Itoa(seen.Banishments)
}
