# The project checks its own docs with the code in the work tree, so install that first:
# pip install -e . pre-commit && pre-commit install
repos:
  - repo: local
    hooks:
      - id: doclint-mt
        name: doclint-mt
        entry: doclint-mt check --hook
        language: system
        files: \.md$
        require_serial: true
