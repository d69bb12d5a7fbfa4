package languages_test

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// aWord is letters that stand alone, unlike those of pack.yaml or --pack.
var aWord = regexp.MustCompile(`(^|[\s(])\pL{2,}[,.:;?!)]?(\s|$)`)

// isEnglish reports whether an argument is a plain string with words of ours in it.
func isEnglish(s *source, arg ast.Expr) bool {
	if literal, ok := arg.(*ast.BasicLit); ok {
		text, _ := s.text(literal)
		return aWord.MatchString(text)
	}
	return trace{}.english(s, arg)
}

// A trace goes back from a string to the constants that it is made of, through
// variables, parameters and results. It has what it has been through.
type trace map[ast.Expr]bool

func (t trace) english(s *source, e ast.Expr) bool {
	kind := s.TypeOf(e)
	if t[e] || kind == nil || hasMethod(kind, "Phrase") || strings.HasPrefix(kind.String(), phrasePackage) {
		return false
	}
	t[e] = true
	if method, _, _ := types.LookupFieldOrMethod(kind, true, nil, "String"); method != nil {
		return t.returned(method)
	}
	if !types.AssignableTo(kind, types.Typ[types.String]) {
		return false // an error, a number, or a typed id such as a command's name
	}
	if text, ok := s.text(e); ok { // one word may be an id
		return strings.Contains(text, " ") && aWord.MatchString(text)
	}
	switch e := e.(type) {
	case *ast.BinaryExpr:
		return t.anyEnglish(s, []ast.Expr{e.X, e.Y})
	case *ast.Ident:
		return t.anyEnglish(s, s.valuesOf(s.ObjectOf(e)))
	case *ast.CallExpr:
		switch s.callee(e) {
		case "(error).Error", "(" + phrasePackage + ".Phrase).String", "(" + phrasePackage + ".List).String":
			return true
		case "fmt.Sprintf", "fmt.Sprint", "cmp.Or":
			return t.anyEnglish(s, e.Args)
		}
		return t.returned(s.object(e.Fun))
	}
	return false
}

func (t trace) anyEnglish(s *source, all []ast.Expr) bool {
	return slices.ContainsFunc(all, func(e ast.Expr) bool { return t.english(s, e) })
}

// returned looks into one of the project's functions.
func (t trace) returned(called types.Object) bool {
	function, ok := called.(*types.Func)
	if !ok || functions[function.FullName()].body == nil {
		return false
	}
	declared := functions[function.FullName()]
	for node := range ast.Preorder(declared.body) {
		if statement, ok := node.(*ast.ReturnStmt); ok && t.anyEnglish(declared.source, statement.Results) {
			return true
		}
	}
	return false
}

// valuesOf lists what a variable or a parameter is given in its own package.
func (s *source) valuesOf(variable types.Object) (values []ast.Expr) {
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.AssignStmt:
				for i, value := range node.Rhs {
					if s.object(node.Lhs[i]) == variable {
						values = append(values, value)
					}
				}
			case *ast.CallExpr:
				signature, ok := s.TypeOf(node.Fun).(*types.Signature)
				for i := 0; ok && i < min(len(node.Args), signature.Params().Len()); i++ {
					if signature.Params().At(i) == variable {
						values = append(values, node.Args[i])
					}
				}
			}
		}
	}
	return values
}
