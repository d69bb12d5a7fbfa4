// Package notices gathers the licences that have to travel with a build.
package notices

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Name is what the file is called, in an archive and in the site.
const Name = "THIRD-PARTY-LICENCES.txt"

//go:embed sounds.txt
var sounds []byte

var licence = regexp.MustCompile(`(?i)^((un)?licen[sc]e|copying|notice|patents)[^.]*(\.(md|txt))?$`)

// For returns the notices of a program, as it is built for a system such as linux/amd64.
func For(ctx context.Context, program, system string) ([]byte, error) {
	modules, err := linked(ctx, program, system)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("deceivers contains the work of others, under these licences.\n")
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		fmt.Fprintf(text, "\n==== %s ====\n", module)
		files, err := os.ReadDir(modules[module])
		files = slices.DeleteFunc(
			files,
			func(f os.DirEntry) bool { return f.IsDir() || !licence.MatchString(f.Name()) },
		)
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence in %s: %w", module, modules[module], cmp.Or(err, fs.ErrNotExist))
		}
		for _, file := range files {
			terms, err := os.ReadFile(filepath.Join(modules[module], file.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n%s", terms)
		}
	}
	return append(text.Bytes(), sounds...), nil
}

// linked returns the folder of each module in a program.
func linked(ctx context.Context, program, system string) (map[string]string, error) {
	goos, goarch, _ := strings.Cut(system, "/")
	list := exec.CommandContext(
		ctx,
		"go",
		"list",
		"-deps",
		"-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}",
		program,
	)
	list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	list.Stderr = os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("cannot list what %s contains: %w", program, err)
	}
	modules := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		if module, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			modules[module] = dir
		}
	}
	// Go's own licence is the same text, and some systems' packages of Go move theirs.
	modules["Go"] = modules["golang.org/x/text"]
	return modules, nil
}
