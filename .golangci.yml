version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: indent-error-flow
        - name: receiver-naming
        - name: unreachable-code
        - name: unused-parameter
        - name: var-naming
    staticcheck:
      # The text of an error is often Redis's reply, with its capitals and its full stop.
      checks: [all, -ST1005]
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [gocognit]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
