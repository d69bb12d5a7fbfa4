package pages

import (
	"encoding/json"
	"fmt"
	"sync"

	"deceivers/internal/phrase/languages"
)

// TranslationsName is the name that the scripts import [Translations] by.
const TranslationsName = "translations.js"

// Translations is a script with what the pages say by themselves, by language. It is
// loaded with the other scripts, so a page needs no network to change its language.
var Translations = sync.OnceValue(func() []byte {
	words := map[string]map[string]string{}
	for _, tag := range languages.Tags() {
		words[tag] = languages.For(tag).Pages
	}
	text, _ := json.Marshal(words) // it is only strings
	return fmt.Appendf(nil, "export default %s;\n", text)
})
