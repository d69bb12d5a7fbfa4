package main

import (
	"errors"
	"fmt"
	"go/types"
	"iter"
	"reflect"
	"slices"
	"strings"
)

// A translator spells Go's types in TypeScript, as encoding/json writes their values.
type translator struct {
	scopes     map[string]*types.Scope      // by package path
	namespaces map[string]map[string]string // the declarations so far, by package name and then type name
	err        error
}

// spell returns how to refer to a type, and declares the named types in it.
func (t *translator) spell(goType types.Type) string {
	if text, found := spelled[goType.String()]; found {
		return text
	}
	switch goType := goType.(type) {
	case *types.Alias:
		return t.spell(goType.Rhs())
	case *types.Named:
		return t.spellNamed(goType)
	case *types.TypeParam:
		return goType.Obj().Name()
	case *types.Pointer:
		return t.spell(goType.Elem()) + " | null"
	case *types.Slice:
		return t.spellList(goType.Elem()) + " | null"
	case *types.Array:
		return t.spellList(goType.Elem())
	case *types.Map:
		return "Record<string, " + t.spell(goType.Elem()) + "> | null"
	case *types.Struct:
		return "{ " + strings.Join(t.fields(goType), " ") + " }"
	case *types.Interface:
		return "unknown"
	case *types.Basic:
		switch {
		case goType.Info()&types.IsBoolean != 0:
			return "boolean"
		case goType.Info()&types.IsNumeric != 0:
			return "number"
		case goType.Info()&types.IsString != 0:
			return "string"
		}
	}
	return t.refuse(goType)
}

func (t *translator) refuse(goType types.Type) string {
	t.err = errors.Join(t.err, fmt.Errorf("the JSON of %s is not known: add it to spelled", goType))
	return "never"
}

func (t *translator) spellList(element types.Type) string {
	text := t.spell(element)
	if strings.Contains(text, "|") {
		return "(" + text + ")[]"
	}
	return text + "[]"
}

func (t *translator) spellNamed(named *types.Named) string {
	switch {
	case hasMethod(named, "MarshalJSON"):
		return t.refuse(named)
	case hasMethod(named, "MarshalText"):
		return "string"
	}
	name := named.Obj().Name()
	if structure, ok := named.Origin().Underlying().(*types.Struct); ok {
		declared := t.declare(named, func() string {
			head := "interface " + name + inAngles(t, named.TypeParams().TypeParams()) + " {"
			return strings.Join(slices.Insert(t.fields(structure), 0, head), "\n  ") + "\n}"
		})
		return declared + inAngles(t, named.TypeArgs().Types())
	}
	if values := t.stringConstants(named); len(values) > 0 {
		return t.declare(named, func() string {
			return "type " + name + " =\n  | " + strings.Join(values, "\n  | ") + ";"
		})
	}
	return t.spell(named.Underlying())
}

// inAngles spells a generic type's parameters or its arguments, if there are any.
func inAngles[T types.Type](t *translator, list iter.Seq[T]) string {
	var names []string
	for each := range list {
		names = append(names, t.spell(each))
	}
	if names == nil {
		return ""
	}
	return "<" + strings.Join(names, ", ") + ">"
}

func hasMethod(goType types.Type, name string) bool {
	return types.NewMethodSet(goType).Lookup(nil, name) != nil
}

// declare writes a type's declaration the first time that it is met, and returns its full name.
func (t *translator) declare(named *types.Named, write func() string) string {
	namespace := named.Obj().Pkg().Name()
	name := named.Obj().Name()
	if t.namespaces[namespace] == nil {
		t.namespaces[namespace] = map[string]string{}
	}
	declarations := t.namespaces[namespace]
	if _, met := declarations[name]; !met {
		declarations[name] = "" // it may refer to itself
		declarations[name] = write()
	}
	return namespace + "." + name
}

// stringConstants lists the quoted values of a string type's exported constants.
func (t *translator) stringConstants(named *types.Named) []string {
	scope := t.scopes[named.Obj().Pkg().Path()]
	if scope == nil || named.Underlying() != types.Typ[types.String] {
		return nil
	}
	var values []string
	for _, name := range scope.Names() {
		constant, ok := scope.Lookup(name).(*types.Const)
		if ok && constant.Exported() && constant.Type().String() == named.String() {
			values = append(values, constant.Val().ExactString())
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// fields returns a line for each member of a struct's JSON, those of embedded structs included.
func (t *translator) fields(structure *types.Struct) []string {
	var lines []string
	for i := range structure.NumFields() {
		field := structure.Field(i)
		name, options, _ := strings.Cut(reflect.StructTag(structure.Tag(i)).Get("json"), ",")
		inner, isStruct := field.Type().Underlying().(*types.Struct)
		if field.Embedded() && isStruct && name == "" {
			lines = append(lines, t.fields(inner)...)
			continue
		}
		if name == "-" || !field.Exported() {
			continue
		}
		if name == "" {
			name = field.Name()
		}
		text := t.spell(field.Type())
		if strings.Contains(options, "omitempty") || strings.Contains(options, "omitzero") {
			name += "?"
			text = strings.TrimSuffix(text, " | null")
		}
		lines = append(lines, name+": "+text+";")
	}
	return lines
}
