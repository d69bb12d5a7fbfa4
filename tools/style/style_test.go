package style

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/testkit"
)

const (
	busyHeader = "a header may only declare with :=; give this a line of its own"
	boolMap    = "choose with an if, not with a map of booleans"
)

// faults lists a file's, each with its place. A nil source is read from the path.
func faults(path string, source any) []string {
	files := token.NewFileSet()
	file := testkit.Must(parser.ParseFile(files, path, source, parser.SkipObjectResolution))
	var found []string
	for node := range ast.Preorder(file) {
		if fault := faultOf(node); fault != "" {
			found = append(found, fmt.Sprintf("%s: %s", files.Position(node.Pos()), fault))
		}
	}
	return found
}

func faultOf(node ast.Node) string {
	switch node := node.(type) {
	case *ast.IfStmt:
		return headerFault(node.Init)
	case *ast.SwitchStmt:
		return headerFault(node.Init)
	case *ast.TypeSwitchStmt:
		return headerFault(node.Init)
	case *ast.MapType:
		if key, ok := node.Key.(*ast.Ident); ok && key.Name == "bool" {
			return boolMap
		}
	}
	return ""
}

func headerFault(statement ast.Stmt) string {
	assignment, assigns := statement.(*ast.AssignStmt)
	if statement == nil || assigns && assignment.Tok == token.DEFINE {
		return ""
	}
	return busyHeader
}

func TestEveryGoFileKeepsTheStyle(t *testing.T) {
	t.Chdir("../..")
	checked := 0
	testkit.Check(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains([]string{".git", "node_modules", "testdata"}, entry.Name()) {
			return filepath.SkipDir
		}
		if filepath.Ext(path) == ".go" {
			checked++
			for _, fault := range faults(path, nil) {
				t.Error(fault)
			}
		}
		return nil
	}))
	if checked < 100 {
		t.Errorf("only %d files were found", checked)
	}
}

func TestWhatTheStyleRefuses(t *testing.T) {
	for code, want := range map[string]string{
		"if err := f(); err != nil {}":         "",
		"switch x := y.(type) {}":              "",
		"for i = 0; i < 9; i++ {}":             "",
		"_ = map[string]bool{}":                "",
		"if err = f(); err != nil {}":          busyHeader,
		"if f(); ok {}":                        busyHeader,
		"if ok {} else if n++; n > 1 {}":       busyHeader,
		"switch x = f(); x {}":                 busyHeader,
		"switch f(); y.(type) {}":              busyHeader,
		"_ = map[bool]int{true: 1}[ok]":        boolMap,
		"_ = func() { if n += 2; n > 1 {} }()": busyHeader,
	} {
		found := strings.Join(faults("example.go", "package p; func f() {"+code+"}"), "\n")
		if _, got, _ := strings.Cut(found, ": "); got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}
