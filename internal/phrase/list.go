package phrase

// A List is names or phrases as one argument.
type List struct {
	items      []any
	next, last Phrase // to join two with
}

// An Item is what a List can have.
type Item interface{ ~string | Phrase }

func list[T Item](items []T, next, last Phrase) List {
	l := List{next: next, last: last}
	for _, item := range items {
		l.items = append(l.items, item)
	}
	return l
}

var (
	comma   = New("%s, %s")
	space   = New("%s %s")
	newline = New("%s\n%s")
)

// And reads "a, b and c".
func And[T Item](items []T) List { return list(items, comma, New("%s and %s")) }

// Or reads "a, b or c".
func Or[T Item](items []T) List { return list(items, comma, New("%s or %s")) }

// Commas reads "a, b, c".
func Commas[T Item](items []T) List { return list(items, comma, comma) }

// Sentences follow one another.
func Sentences(items []Phrase) List { return list(items, space, space) }

// Lines go one under another.
func Lines(items []Phrase) List { return list(items, newline, newline) }

func (l List) in(language Language) (text string) {
	for i, item := range l.items {
		switch i {
		case 0:
			text = New("%s", item).In(language)
		case len(l.items) - 1:
			text = New(l.last.format, text, item).In(language)
		default:
			text = New(l.next.format, text, item).In(language)
		}
	}
	return text
}

func (l List) String() string { return l.in(English) }
