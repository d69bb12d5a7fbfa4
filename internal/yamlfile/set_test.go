package yamlfile_test

import (
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"deceivers/internal/yamlfile"
)

func TestSetChangesOneEntryAndNothingElse(t *testing.T) {
	for before, after := range map[string]string{
		"":                          "lines:\n  a.b: new\n",
		"# top\nname: X # mine\n\n": "# top\nname: X # mine\nlines:\n  a.b: new\n",
		"lines:\r\n  # z: old\r\n  # a.b: old\r\n  # c: old\r\n":                                       "lines:\n  # z: old\n  # a.b: old\n  a.b: new\n  # c: old\n",
		"lines:\n    z:   'kept'\n\n    # above\n    A_B: old\n      and on\n    # below\n\nname: X\n": "lines:\n    z:   'kept'\n\n    # above\n    A_B: new\n    # below\n\nname: X\n",
		"lines:\n  z: |\n    kept\n\n# about the name\nname: X":                                        "lines:\n  z: |\n    kept\n  a.b: new\n\n# about the name\nname: X\n",
		"roles:\n  # a: b\n\n  # c: d\n# end\n":                                                        "roles:\n  # a: b\n\n  # c: d\nlines:\n  a.b: new\n# end\n",
		"# top\nlines: {z: kept}\n# end\n":                                                             "# top\nlines: {z: kept, a.b: new}\n# end\n",
		"name: X # mine\r\n\r\nlines:\r\n  z: |\r\n    one\r\n    two\r\n":                             "name: X # mine\n\nlines:\n  z: |\n    one\n    two\n  a.b: new\n",
		"\ufeff{name: X}": "{name: X, lines: {a.b: new}}\n",
	} {
		got, err := yamlfile.Set(
			[]byte(before),
			"lines",
			"a.b",
			func(*yaml.Node) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: "new"} },
		)
		if strings.TrimPrefix(string(got), "\n") != after {
			t.Errorf("%q: got %q, %v", before, got, err)
		}
	}
}
