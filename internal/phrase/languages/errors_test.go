package languages_test

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/testkit"
	"deceivers/internal/words"
)

// Nothing that these packages say reaches the full screen or a page.
var commandLineOnly = []string{
	"cmd/deceivers",              // flags and subcommands
	"cmd/site",                   // builds the site
	"internal/site",              // so does this
	"internal/notices",           // gathers licences for a build
	"internal/ui/plain",          // line mode's errors are for programs too
	"internal/problem",           // problems are made of fmt.Errorf here
	phrasesFolder,                // and formats of other text here
	phrasesFolder + "/languages", // only a test sees why a language's file is wrong
}

const phrasesFolder = "internal/phrase"

// With TestEveryLanguageHasEveryMessageAndNoOther, which has every format in each language.
func TestEveryErrorThatCanReachAScreenCanBeTranslated(t *testing.T) {
	for _, s := range sources(t) {
		if slices.Contains(commandLineOnly, s.folder) {
			continue
		}
		for _, lapse := range s.lapses() {
			t.Error(lapse)
		}
	}
}

func TestEachWayToLeaveEnglishInIsFound(t *testing.T) {
	const code = `package sample
import ("errors"; "fmt"; "deceivers/internal/phrase"; "deceivers/internal/problem")

// errQuiet is never shown.
var errQuiet = errors.New("quiet")
var errLoud = errors.New("loud") // found
type bare struct{} // found
func (bare) Error() string { return "bare" }
const advice, file = "try again", "pack.yaml"

type hint int
func (hint) String() string { return "look it up" }
func reason() string { return "it is late" }
var _ = f("Ann", "the night", nil)

func f(name, what string, err error) []any {
why := reason()
return []any{
phrase.New("%s and %s: %s %s", name, file, phrase.New("now"), err),
fmt.Errorf("in %s: %w", name, err), // found
phrase.New("it is too %s", "short"), // found
phrase.New("%s", name+" is gone"), // found
phrase.New("%s", fmt.Sprintf("no %s", name)), // found
phrase.New("%s", advice), // found
phrase.New("%s", what), // found
phrase.New("%s", hint(0)), // found
phrase.Verbatim("Undo"), // found
phrase.New(phrase.Format(name)), // found
problem.NotNow.Errorf("not now: %s", why), // found
problem.Wrapf("%s", err.Error()), // found
problem.Wrapf("%s", phrase.New("now").String()), // found
}
}`
	testkit.TooHeavyToRace(t)
	sample := check("sample", map[string]string{"sample.go": code}, compiledPackages())
	lapses := strings.Join(sample.lapses(), "\n")
	for i, line := range strings.Split(code, "\n") {
		found := strings.Contains(lapses, fmt.Sprintf("sample.go:%d:", i+1))
		if found != strings.HasSuffix(line, "// found") {
			t.Errorf("found is %v for %s", found, line)
		}
	}
}

// lapses lists the places where English could reach a screen in another language.
func (s *source) lapses() (lapses []string) {
	note := func(at token.Pos, text string) {
		lapses = append(lapses, fmt.Sprintf("%s: %s", positions.Position(at), text))
	}
	for name, object := range s.Defs {
		if named, ok := object.(*types.TypeName); ok && isBareError(named.Type()) {
			note(name.Pos(), name.Name+" is an error, so it has to be a problem.Problem")
		}
	}
	unshown := s.unshown()
	for _, call := range s.calls() {
		callee := s.callee(call)
		if (callee == "fmt.Errorf" || callee == "errors.New") && !unshown[call] {
			note(
				call.Pos(),
				`make this with package problem, or name it and say in its comment that it is "never shown"`,
			)
		}
		if s.Types[call.Fun].IsType() && isFormat(s.TypeOf(call)) && s.Types[call].Value == nil {
			note(call.Pos(), "a format has to be a constant")
		}
		for _, arg := range s.phraseArguments(call) {
			if isEnglish(s, arg) {
				note(arg.Pos(), types.ExprString(arg)+" is English: pass a phrase, or write whole sentences")
			}
		}
	}
	slices.Sort(lapses)
	return lapses
}

func hasMethod(t types.Type, name string) bool {
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	_, isMethod := found.(*types.Func)
	return isMethod
}

func isBareError(t types.Type) bool {
	if t.String() == "deceivers/rules.Refusal" {
		return !hasMethod(t, "Unwrap") // a public type cannot name our internal ones, so it wraps its problem
	}
	isProblem := hasMethod(t, "Code") && hasMethod(t, "Phrase")
	return hasMethod(t, "Error") && !types.IsInterface(t) && !isProblem
}

// unshown finds the errors that are for a panic, or that are named and said never to be shown.
func (s *source) unshown() map[ast.Expr]bool {
	unshown := map[ast.Expr]bool{}
	for _, call := range s.calls() {
		if s.callee(call) == "panic" {
			unshown[call.Args[0]] = true
		}
	}
	for _, file := range s.files {
		for _, declared := range file.Decls {
			group, ok := declared.(*ast.GenDecl)
			if !ok || group.Tok != token.VAR {
				continue
			}
			for _, spec := range group.Specs {
				named := spec.(*ast.ValueSpec)
				comments := words.Tidy(group.Doc.Text() + named.Doc.Text() + named.Comment.Text())
				for _, value := range named.Values {
					unshown[value] = strings.Contains(comments, "never shown")
				}
			}
		}
	}
	return unshown
}

// phraseArguments are what a call fills a phrase in with.
func (s *source) phraseArguments(call *ast.CallExpr) []ast.Expr {
	if s.callee(call) == phrasePackage+".Verbatim" {
		return call.Args
	}
	if at := s.formatAt(call); at >= 0 {
		return call.Args[at+1:]
	}
	return nil
}
