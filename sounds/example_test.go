package sounds_test

import (
	"fmt"
	"io/fs"

	"deceivers/sounds"
)

func Example() {
	fmt.Println(fs.Glob(sounds.Packs, "*/pack.yaml"))
	// Output: [butler/pack.yaml mayordomo/pack.yaml widow/pack.yaml] <nil>
}
