package languages_test

import (
	"context"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"deceivers/internal/testkit"
)

const top = "../../.."

var project = os.DirFS(top)

// files lists the project's own files of some kinds, without its tests.
func files(extensions ...string) (names []string) {
	notOurs := []string{"node_modules", "lit-html", "testdata", "testkit"}
	visit := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains(notOurs, entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case slices.Contains(extensions, path.Ext(name)) && !strings.HasSuffix(name, "_test.go"):
			names = append(names, name)
		}
		return nil
	}
	for _, folder := range []string{"cmd", "internal", "narrator", "rules", "sounds"} {
		if err := fs.WalkDir(project, folder, visit); err != nil {
			panic(err)
		}
	}
	return names
}

func read(name string) string { return string(testkit.Must(fs.ReadFile(project, name))) }

// A source is one package of the project, with its files for every system at once.
type source struct {
	types.Info
	folder string
	files  []*ast.File
}

var positions = token.NewFileSet()

func sources(t *testing.T) []*source {
	t.Helper()
	testkit.TooHeavyToRace(t)
	return checkProject()
}

var checkProject = sync.OnceValue(func() (all []*source) {
	byFolder := map[string][]string{}
	for _, name := range files(".go") {
		byFolder[path.Dir(name)] = append(byFolder[path.Dir(name)], name)
	}
	imports := compiledPackages()
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		code := map[string]string{}
		for _, name := range byFolder[folder] {
			code[name] = read(name)
		}
		all = append(all, check(folder, code, imports))
	}
	return all
})

// compiledPackages imports what the project is built of on this system.
func compiledPackages() types.Importer {
	list := exec.CommandContext(context.Background(),
		"go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./cmd/...", "./internal/...")
	list.Dir = top
	list.Stderr = os.Stderr
	exports := map[string]string{}
	for line := range strings.Lines(string(testkit.Must(list.Output()))) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[name] = file
	}
	return importer.ForCompiler(positions, "gc", func(name string) (io.ReadCloser, error) {
		return os.Open(exports[name])
	})
}

// check passes over type errors: the files of other systems declare names again, and import what is not here.
func check(folder string, code map[string]string, imports types.Importer) *source {
	s := &source{folder: folder}
	s.Types = map[ast.Expr]types.TypeAndValue{}
	s.Defs = map[*ast.Ident]types.Object{}
	s.Uses = map[*ast.Ident]types.Object{}
	for _, name := range slices.Sorted(maps.Keys(code)) {
		s.files = append(s.files, testkit.Must(parser.ParseFile(positions, name, code[name], parser.ParseComments)))
	}
	config := types.Config{Importer: imports, Error: func(error) {}}
	_, _ = config.Check("deceivers/"+folder, positions, s.files, &s.Info)
	for _, file := range s.files {
		for _, declared := range file.Decls {
			if f, ok := declared.(*ast.FuncDecl); ok && s.Defs[f.Name] != nil {
				functions[s.Defs[f.Name].(*types.Func).FullName()] = function{source: s, body: f.Body}
			}
		}
	}
	return s
}

// functions has those of every package that has been checked, by their full names.
var functions = map[string]function{}

type function struct {
	source *source
	body   *ast.BlockStmt
}

func (s *source) calls() (calls []*ast.CallExpr) {
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				calls = append(calls, call)
			}
		}
	}
	return calls
}

// object is what a name or a selector stands for, or nil.
func (s *source) object(e ast.Expr) types.Object {
	switch e := e.(type) {
	case *ast.Ident:
		return s.ObjectOf(e)
	case *ast.SelectorExpr:
		return s.ObjectOf(e.Sel)
	}
	return nil
}

// callee is the full name of the function that is called, as in fmt.Errorf, or "".
func (s *source) callee(call *ast.CallExpr) string {
	switch called := s.object(call.Fun).(type) {
	case *types.Func:
		return called.FullName()
	case *types.Builtin:
		return called.Name()
	}
	return ""
}

// text is the value of a constant string.
func (s *source) text(e ast.Expr) (string, bool) {
	value := s.Types[e].Value
	if value == nil || value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(value), true
}

const phrasePackage = "deceivers/internal/phrase"

func isFormat(t types.Type) bool { return t != nil && t.String() == phrasePackage+".Format" }

// formatAt is which argument of a call is its last format, or -1.
func (s *source) formatAt(call *ast.CallExpr) int {
	at := -1
	if signature, ok := s.TypeOf(call.Fun).(*types.Signature); ok {
		for i := range min(signature.Params().Len(), len(call.Args)) {
			if isFormat(signature.Params().At(i).Type()) {
				at = i
			}
		}
	}
	return at
}
