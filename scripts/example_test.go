package scripts_test

import (
	"fmt"
	"log"

	"gopkg.in/yaml.v3"

	"deceivers/scripts"
)

func Example() {
	var night struct{ Scenes map[string][]map[string]any }
	if err := yaml.Unmarshal([]byte(scripts.Night), &night); err != nil {
		log.Fatal(err)
	}
	fmt.Println(night.Scenes["turns"][0])
	// Output: map[if:map[killer:first] play:killer]
}
