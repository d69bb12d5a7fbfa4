package sounds_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gopxl/beep/v2"

	"deceivers/narrator"
	"deceivers/sounds"
)

func ExamplePack_Stream() {
	files := fstest.MapFS{"mine/pack.yaml": {Data: []byte("name: Mine\nextends: widow\nambience: forest\n")}}
	mine, err := sounds.OpenFS(files, "mine")
	if err != nil {
		log.Fatal(err)
	}
	script, err := mine.Script()
	if err != nil {
		log.Fatal(err)
	}
	count, err := script.Compile(narrator.Moment{Scene: "count"}, narrator.Style{}, mine)
	if err != nil {
		log.Fatal(err)
	}
	stream := mine.Stream(count)
	buffer := beep.NewBuffer(beep.Format{SampleRate: narrator.Rate, NumChannels: 2, Precision: 2})
	buffer.Append(stream)
	fmt.Println(buffer.Len() == int(count.Length), stream.Err())
	// Output: true <nil>
}
