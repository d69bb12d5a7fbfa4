package phrase

import (
	"reflect"
	"sync"
)

// A Language has its own words for formats.
type Language interface {
	Sprintf(format string, args ...any) (text string, found bool)
}

// Reworded is English with some words changed in every format.
type Reworded struct{ Reword func(format string) string }

// Sprintf implements [Language]. It finds nothing, since English's own singulars apply.
func (*Reworded) Sprintf(string, ...any) (string, bool) { return "", false }

// English is what formats are written in.
var English Language

// Translate returns a value with every Phrase in its exported fields spelled in
// a language. What the value points to is copied where it differs, never changed.
func Translate[T any](l Language, value T) T {
	if l != English {
		translate(l, reflect.ValueOf(&value).Elem())
	}
	return value
}

func translate(l Language, v reflect.Value) {
	t := v.Type()
	switch {
	case !hasPhrases(t) || v.IsZero():
	case t == reflect.TypeFor[Phrase]():
		v.Set(reflect.ValueOf(Verbatim(v.Interface().(Phrase).In(l))))
	case t.Kind() == reflect.Pointer:
		own := reflect.New(t.Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		translate(l, own.Elem())
	case t.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(t, 0, v.Len()), v))
		for i := range v.Len() {
			translate(l, v.Index(i))
		}
	default:
		for i := range t.NumField() {
			if t.Field(i).IsExported() {
				translate(l, v.Field(i))
			}
		}
	}
}

// withPhrases remembers what hasPhrases said of each type.
var withPhrases sync.Map

func hasPhrases(t reflect.Type) bool {
	if has, known := withPhrases.Load(t); known {
		return has.(bool)
	}
	has := leadsToPhrase(t, map[reflect.Type]bool{})
	withPhrases.Store(t, has)
	return has
}

// leadsToPhrase looks into each type once, since one may contain itself.
func leadsToPhrase(t reflect.Type, seen map[reflect.Type]bool) bool {
	if t == reflect.TypeFor[Phrase]() {
		return true
	}
	if seen[t] {
		return false
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return leadsToPhrase(t.Elem(), seen)
	case reflect.Struct:
		for f := range t.Fields() {
			if f.IsExported() && leadsToPhrase(f.Type, seen) {
				return true
			}
		}
	}
	return false
}
