package people

import "cmp"

// A handover is of a name that somebody has given up, as Benjamin has Ben, to a newcomer.
// It shows at the first table that has both names.
type handover struct {
	table int
	owner string // what the one who had it is called there
}

// handovers finds them, by the spelling that has changed hands.
func (l List) handovers(tables [][]string) map[Spelling]handover {
	found := map[Spelling]handover{}
	if len(l.pairs) == 0 {
		return found
	}
	firstTable := map[Spelling]int{}
	isEarlierName := func(a, b Spelling) bool {
		return cmp.Or(l.labels[a].At.Compare(l.labels[b].At), firstTable[a]-firstTable[b]) < 0
	}
	for table, names := range tables {
		var seated []Spelling
		for _, name := range names {
			spelling := SpellingOf(name)
			seated = append(seated, spelling)
			if _, hasPlayed := firstTable[spelling]; !hasPlayed {
				firstTable[spelling] = table
			}
		}
		for _, old := range seated {
			for seat, present := range seated {
				_, isFound := found[old]
				if !isFound && l.Joined(old, present) && isEarlierName(old, present) {
					found[old] = handover{table: table, owner: names[seat]}
				}
			}
		}
	}
	return found
}

// Owner returns the name that finds whoever played under a name at one of the tables.
func (e Everyone) Owner(table int, name string) string {
	if h, isHandedOver := e.handovers[SpellingOf(name)]; isHandedOver && table < h.table {
		return h.owner
	}
	return name
}

// isOutdated reports a ruling about a name, from when it was its earlier owner's.
func (e Everyone) isOutdated(p pair) bool {
	wasOwners := func(old, other Spelling) bool {
		h, isHandedOver := e.handovers[old]
		return isHandedOver && e.list.Joined(other, SpellingOf(h.owner))
	}
	return wasOwners(p[0], p[1]) || wasOwners(p[1], p[0])
}
