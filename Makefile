PYTHON ?= python3
BIN := .venv/bin
UV_VERSION := 0.13.15

.PHONY: demo test test-all lint bench emulators pins

demo: .venv/ready
	$(BIN)/onuw demo

test: .venv/ready
	$(BIN)/pytest -m 'not slow'

# make runs `test` once, even in `make test test-all`.
test-all: test
	$(BIN)/pytest -m slow

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/ready
	$(BIN)/python -m tests.bench

# SAM CLI and ministack each pin their own botocore, so each gets an environment of its own.
emulators: $(BIN)/uv
	UV_TOOL_DIR=.venv/tools UV_TOOL_BIN_DIR=$(BIN) $(BIN)/uv tool install --quiet --python $(BIN)/python aws-sam-cli==1.170.0
	UV_TOOL_DIR=.venv/tools UV_TOOL_BIN_DIR=$(BIN) $(BIN)/uv tool install --quiet --python $(BIN)/python ministack==1.5.33 --with aws-sam-translator

# Run after changing a dependency in pyproject.toml.
pins: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11 \
		pyproject.toml --no-emit-package awscrt -o infra/requirements.txt
	$(BIN)/uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 \
		pyproject.toml --group dev -c infra/requirements.txt -o tests/requirements.txt

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "onuw needs Python 3.11 or newer: name one with export PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv==$(UV_VERSION)

.venv/ready: pyproject.toml tests/requirements.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python .venv -r tests/requirements.txt -e .
	touch $@
