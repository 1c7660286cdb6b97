version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    rules:
      # avo is meant to be dot-imported, so that a generator reads like assembly.
      - path: internal/engine/kernel/gen/
        text: dot.imports
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/gridlock/gridlock]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
