package phrase

// A List is names or phrases as one argument.
type List struct {
	items      []any
	next, last func(a, b any) Phrase
}

// An Item is what a List can have.
type Item interface{ ~string | Phrase }

func list[T Item](items []T, next, last func(a, b any) Phrase) List {
	l := List{next: next, last: last}
	for _, item := range items {
		l.items = append(l.items, item)
	}
	return l
}

func comma(a, b any) Phrase { return New("%s, %s", a, b) }
func space(a, b any) Phrase { return New("%s %s", a, b) }

// And reads "a, b and c".
func And[T Item](items []T) List {
	return list(items, comma, func(a, b any) Phrase { return New("%s and %s", a, b) })
}

// Or reads "a, b or c".
func Or[T Item](items []T) List {
	return list(items, comma, func(a, b any) Phrase { return New("%s or %s", a, b) })
}

// Commas reads "a, b, c".
func Commas[T Item](items []T) List { return list(items, comma, comma) }

// Sentences follow one another.
func Sentences(items []Phrase) List { return list(items, space, space) }

func (l List) in(language Language) (text string) {
	for i, item := range l.items {
		switch i {
		case 0:
			text = New("%s", item).In(language)
		case len(l.items) - 1:
			text = l.last(text, item).In(language)
		default:
			text = l.next(text, item).In(language)
		}
	}
	return text
}

func (l List) String() string { return l.in(English) }
