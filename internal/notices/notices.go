// Package notices gathers the licences that have to travel with a build.
package notices

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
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

// Where the pages keep their library and their typeface, in this module.
const (
	litHTML  = "internal/ui/pages/static/lit-html"
	fraunces = "internal/ui/pages/static/fraunces"
)

//go:embed sounds.txt
var sounds []byte

var licence = regexp.MustCompile(`(?i)^((un)?licen[sc]e|copying|notice|patents)[^.]*(\.(md|txt))?$`)

// For returns the notices of a program, as it is built for a system such as linux/amd64.
// Every program of ours has the pages in it or beside it.
func For(ctx context.Context, program, system string) ([]byte, error) {
	works, err := linked(ctx, program, system)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("deceivers contains the work of others, under these licences.\n")
	for _, name := range slices.Sorted(maps.Keys(works)) {
		if err := works[name].write(text, name); err != nil {
			return nil, err
		}
	}
	return append(text.Bytes(), sounds...), nil
}

// A work is somebody else's: a module, a library of the pages, or Go.
type work struct {
	top   string          // its folder
	inner map[string]bool // the folders under it that hold or lead to what is used
}

// use notes a folder of the work, and those above it.
func (w work) use(folder string) {
	for len(folder) > len(w.top) {
		w.inner[folder] = true
		folder = filepath.Dir(folder)
	}
}

// write gives the licences at the top, of which there has to be one, and then any that a part has to itself.
func (w work) write(text io.Writer, name string) error {
	terms, err := licencesIn(w.top)
	if err != nil {
		return err
	}
	if terms == "" {
		return fmt.Errorf("%s has no licence in %s", name, w.top)
	}
	fmt.Fprintf(text, "\n==== %s ====\n%s", name, terms)
	for _, folder := range slices.Sorted(maps.Keys(w.inner)) {
		own, err := licencesIn(folder)
		if err != nil {
			return err
		}
		if own != "" && own != terms {
			part := filepath.ToSlash(strings.TrimPrefix(folder, w.top))
			fmt.Fprintf(text, "\n==== %s%s ====\n%s", name, part, own)
		}
	}
	return nil
}

func licencesIn(folder string) (string, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var all strings.Builder
	for _, file := range files {
		if file.IsDir() || !licence.MatchString(file.Name()) {
			continue
		}
		terms, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "\n%s", terms)
	}
	return all.String(), nil
}

// A listed is a package as "go list" describes it.
type listed struct {
	Dir      string
	Root     string // of Go, for one of its own
	Standard bool
	Module   struct {
		Path, Dir string
		Main      bool
	}
}

// linked returns the works in a program, by name.
func linked(ctx context.Context, program, system string) (map[string]work, error) {
	packages, err := list(ctx, program, system)
	if err != nil {
		return nil, fmt.Errorf("cannot list what %s contains: %w", program, err)
	}
	works := map[string]work{}
	workAt := func(name, top string) work {
		if _, known := works[name]; !known {
			works[name] = work{top: top, inner: map[string]bool{}}
		}
		return works[name]
	}
	for _, p := range packages {
		switch {
		case p.Standard:
			workAt("Go", p.Root).use(p.Dir)
		case p.Module.Main:
			workAt("lit-html", filepath.Join(p.Module.Dir, litHTML))
			workAt("Fraunces", filepath.Join(p.Module.Dir, fraunces))
		default:
			workAt(p.Module.Path, p.Module.Dir).use(p.Dir)
		}
	}
	// Some systems' packages of Go move its licence away. That of x/text is the same text.
	if _, err := os.Stat(filepath.Join(works["Go"].top, "LICENSE")); err != nil {
		works["Go"] = work{top: works["golang.org/x/text"].top}
	}
	return works, nil
}

func list(ctx context.Context, program, system string) ([]listed, error) {
	goos, goarch, _ := strings.Cut(system, "/")
	cmd := exec.CommandContext(ctx, "go", "list", "-deps", "-json=Dir,Root,Standard,Module", program)
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, err
	}
	var packages []listed
	decoder := json.NewDecoder(bytes.NewReader(out))
	for decoder.More() {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}
