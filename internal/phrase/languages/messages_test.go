package languages_test

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/rules"
)

var project = os.DirFS("../../..")

func eachFile(t *testing.T, visit func(name, source string)) {
	t.Helper()
	for _, top := range []string{"cmd", "internal", "narrator", "rules", "sounds"} {
		err := fs.WalkDir(project, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.Name() == "node_modules" || entry.Name() == "testdata" {
				return fs.SkipDir
			}
			if slices.Contains([]string{".go", ".js", ".html", ".yaml"}, path.Ext(name)) &&
				!strings.HasSuffix(name, "_test.go") {
				source, err := fs.ReadFile(project, name)
				visit(name, string(source))
				return err
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// formatAt has the functions that take a phrase's format, and which argument that is.
var formatAt = map[string]int{
	"say":            0,
	"Say":            0,
	"phrase.New":     0,
	"New":            0,
	"problem.Errorf": 0,
	"problem.Wrapf":  0,
	"phrase.Count":   1,
	"refuse":         1,
}

func formatsIn(t *testing.T, name, source string) (formats []string) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		called := types.ExprString(call.Fun)
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && strings.EqualFold(method.Sel.Name, "say") {
			called = method.Sel.Name
		}
		if strings.HasPrefix(called, "problem.") && strings.HasSuffix(called, ".Errorf") {
			called = "problem.Errorf"
		}
		at, takes := formatAt[called]
		if !takes || len(call.Args) <= at || called == "New" && file.Name.Name != "phrase" {
			return true
		}
		switch arg := types.ExprString(call.Args[at]); {
		case arg == "format" || arg == "phrase.Format(unwrapped)" || arg == "plural": // it is only passed on
		case strings.HasPrefix(arg, `"`) || strings.HasPrefix(arg, "`"):
			value, err := types.Eval(token.NewFileSet(), nil, token.NoPos, arg)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			formats = append(formats, strings.ReplaceAll(constant.StringVal(value.Value), "%w", "%v"))
		case strings.Contains(source, "internal/phrase"):
			t.Errorf("%s: the format %s is not a constant", name, arg)
		}
		return true
	})
	return formats
}

var (
	inScripts = regexp.MustCompile(`(?:\bsay|new Error)\(("[^"]+")`)
	inMarkup  = regexp.MustCompile(`aria-label="([^"]+)"|data-say>([^<]+)<`)
	packAbout = regexp.MustCompile(`(?m)^about: (.+)$`)
)

// messages finds everything that the host and the pages can say.
func messages(t *testing.T) (host, pages []string) {
	eachFile(t, func(name, source string) {
		switch path.Ext(name) {
		case ".go":
			host = append(host, formatsIn(t, name, source)...)
		case ".js":
			for _, m := range inScripts.FindAllStringSubmatch(source, -1) {
				text, _ := strconv.Unquote(m[1])
				pages = append(pages, text)
			}
		case ".html":
			for _, m := range inMarkup.FindAllStringSubmatch(source, -1) {
				pages = append(pages, m[1]+m[2])
			}
		default:
			if m := packAbout.FindStringSubmatch(source); m != nil {
				host = append(host, m[1])
			}
		}
	})
	return append(host, stock()...), pages
}

// stock lists the words that come from data.
func stock() []string {
	texts := []string{
		"storm",
		"forest",
		"mansion",
		"none",
		string(rules.Murdered),
		string(rules.Banished),
		string(rules.Taken),
		string(rules.WentHome),
	}
	for n := range 12 {
		texts = append(texts, time.Month(n + 1).String()[:3], time.Weekday(n % 7).String()[:3])
	}
	script := testkit.Must(testkit.Must(fixture.Loader.Packs.Open("butler")).Script())
	for _, a := range script.Abilities() {
		texts = append(texts, a.About)
	}
	for _, o := range script.Options() {
		texts = append(texts, o.Ask)
		for _, label := range o.Labels {
			texts = append(texts, label)
		}
	}
	return texts
}
