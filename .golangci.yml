version: "2"
run:
  build-tags: [slow]
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, misspell, noctx, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    misspell:
      ignore-rules: [theif, langauge, secretos] # the tests type them on purpose
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      rules: [{name: exported}, {name: package-comments}, {name: var-naming}, {name: error-strings}, {name: indent-error-flow}, {name: redefines-builtin-id}]
    # Imports point one way, toward rules. docs/architecture.md draws the arrows.
    depguard:
      rules:
        problems:
          files: ["**/internal/problem/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, deceivers/internal/phrase$]
        scenes:
          files: ["**/internal/scene/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        rules:
          files: ["**/rules/*.go", "!$test"]
          list-mode: strict
          allow: [fmt, maps, regexp, slices, strconv, strings, unicode/utf8, deceivers/internal/phrase, deceivers/internal/problem, deceivers/internal/scene, deceivers/internal/words]
        narrator:
          files: ["**/narrator/*.go", "**/internal/scripting/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, deceivers/rules, deceivers/scripts, deceivers/internal/phrase, deceivers/internal/problem, deceivers/internal/scene, deceivers/internal/scripting, deceivers/internal/words, deceivers/internal/yamlfile]
        sound:
          files: ["**/internal/sound/**", "!$test"]
          deny:
            - {pkg: deceivers/rules, desc: sound knows no game}
            - {pkg: deceivers/internal/scene, desc: sound knows no game}
            - {pkg: deceivers/internal/scripting, desc: sound knows no game}
            - {pkg: deceivers/internal/pack, desc: sound knows no game}
            - {pkg: deceivers/internal/evening, desc: sound knows no game}
            - {pkg: deceivers/internal/ui, desc: sound knows no game}
        packs:
          files: ["**/internal/pack/**", "**/internal/author/{edit,ondisk,speech,split,voice}/*.go", "!$test"]
          deny:
            - {pkg: deceivers/internal/evening, desc: a pack knows no evening}
            - {pkg: deceivers/internal/ui, desc: a pack knows no screen}
        players:
          files: [$all, "!**/cmd/**", "!**/internal/{author,site,testkit}/**", "!$test"]
          deny:
            - {pkg: deceivers/internal/author, desc: nothing that plays a game needs an author's tools}
        evening:
          files: ["**/internal/evening/**", "!$test"]
          deny:
            - {pkg: deceivers/internal/ui, desc: the evening knows no screen}
        host:
          files: ["**/internal/evening/{host,game,journal,record}/*.go", "!$test"]
          deny:
            - {pkg: deceivers/internal/evening/menu, desc: the host asks no questions}
        performing:
          files: ["**/internal/evening/{names,people,settings,stage,show}/*.go", "!$test"]
          deny:
            - {pkg: deceivers/internal/evening/game, desc: what is heard must not be able to read a secret}
            - {pkg: deceivers/internal/evening/host, desc: what is heard must not be able to read a secret}
            - {pkg: deceivers/internal/evening/menu, desc: what is heard must not be able to read a secret}
        anywhere:
          files:
            - "**/internal/{guestlist,pack,pack/check,phrase,phrase/languages,problem,scene,screen,store,words,yamlfile,ui/checkup,ui/session,ui/phone}/*.go"
            - "**/internal/author/{edit,onphone,speech,split,studio}/*.go"
            - "**/internal/sound/{ambience,audio,mix,player,shaping}/*.go"
            - "**/internal/evening/**"
            - "!$test"
          deny:
            - {pkg: os, desc: cmd hands in the storage and the programs}
            - {pkg: net$, desc: this runs inside a browser too}
            - {pkg: net/http, desc: this runs inside a browser too}
            - {pkg: deceivers/internal/disk, desc: cmd hands in the storage}
            - {pkg: deceivers/internal/pack/library, desc: cmd hands in the packs}
            - {pkg: deceivers/internal/author/ondisk, desc: cmd hands in the drafts}
            - {pkg: deceivers/internal/sound/ffmpeg, desc: cmd hands in the decoder}
            - {pkg: deceivers/internal/sound/speaker, desc: cmd hands in the device}
        screens:
          files: ["**/internal/ui/terminal/*.go", "**/internal/ui/web/*.go", "!$test"]
          deny:
            - {pkg: deceivers/rules, desc: front ends hold no rule}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, golines]
  settings:
    golines: {max-len: 120, tab-len: 4, reformat-tags: false, chain-split-dots: false}
