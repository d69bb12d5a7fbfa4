version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, misspell, noctx, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    misspell:
      ignore-rules: [theif, langauge] # the tests type them on purpose
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      rules: [{name: exported}, {name: package-comments}, {name: var-naming}, {name: error-strings}, {name: indent-error-flow}, {name: redefines-builtin-id}]
    # Imports point one way, toward rules.
    depguard:
      rules:
        rules:
          files: ["**/rules/*.go", "!$test"]
          list-mode: strict
          allow: [fmt, maps, regexp, slices, strconv, strings, unicode/utf8, deceivers/internal/words]
        narrator:
          files: ["**/narrator/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, deceivers/rules, deceivers/scripts, deceivers/internal/words, deceivers/internal/yamlfile]
        sound:
          files: ["**/internal/{ambience,audio,mix,pack,player,stage,voice}/*.go"]
          deny:
            - {pkg: deceivers/internal/game, desc: sound must not be able to read a secret}
            - {pkg: deceivers/internal/host, desc: sound must not be able to read a secret}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
