package phrase

import "reflect"

// A Language has its own words for formats.
type Language interface {
	Sprintf(format string, args ...any) (text string, found bool)
}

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
	switch t := v.Type(); {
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

func hasPhrases(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return hasPhrases(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if f := t.Field(i); f.IsExported() && hasPhrases(f.Type) {
				return true
			}
		}
	}
	return t == reflect.TypeFor[Phrase]()
}
