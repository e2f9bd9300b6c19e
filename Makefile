# `make run` serves, `make test` tests and `make lint` lints. Each installs what it needs in .venv.
# Pass options on like this: make run ARGS=--lan

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run page watch test lint format clean kits model site wheel windows check-dist

run: .venv/run
	@$(BIN)/tercet serve $(ARGS)

page: node_modules/.ready
	@node scripts/bundle.mjs

watch: .venv/dev node_modules/.ready
	@$(BIN)/watchfiles --ignore-paths src/tercet/built \
		"sh -c 'node scripts/bundle.mjs && exec $(BIN)/tercet serve --no-open $(ARGS)'" src

test: .venv/dev node_modules/.ready
	@sh scripts/test.sh $(ARGS)

lint: .venv/dev node_modules/.ready $(BIN)/actionlint
	$(BIN)/actionlint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no -- biome check --error-on-warnings
	npx --no -- tsc
	node scripts/bundle.mjs --check
	node --test scripts/compat/check.test.mjs
	node scripts/compat/check.mjs

format: .venv/dev node_modules/.ready
	$(BIN)/python scripts/typedefs.py
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	npx --no -- biome check --write
	node scripts/bundle.mjs

kits: .venv/run
	$(BIN)/python -m scripts.kits

model: .venv/run
	$(PIP) --editable '.[train]'
	printf 'finder\nnamer\n' | OPENBLAS_NUM_THREADS=1 xargs -P2 -n1 $(BIN)/python -m scripts.reader.train
	$(BIN)/python -m scripts.reader.train join

wheel: .venv/dev
	rm -f dist/*.whl
	$(BIN)/python -m hatchling build --target wheel

site: .venv/dev node_modules/.ready
	@sh scripts/fonts.sh
	$(BIN)/python -m scripts.site.build

windows: .venv/dev
	$(BIN)/python -m scripts.windows.build

check-dist: site wheel windows
	@command -v wine >/dev/null && command -v x86_64-w64-mingw32-ld >/dev/null || \
		sh scripts/install.sh wine wine64 binutils-mingw-w64-x86-64
	@sh scripts/test.sh tests/builds

clean:
	rm -rf .venv node_modules dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Tercet needs Python 3.11 or newer. Name one: make run PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/run: pyproject.toml | $(BIN)/pip
	@echo "Installing Tercet in .venv. This happens once."
	@$(PIP) --editable .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	$(PIP) --editable '.[dev,odds,postgres]'
	@touch $@ .venv/run

$(BIN)/actionlint: | $(BIN)/pip
	@command -v actionlint >/dev/null || \
		micromamba create --yes --quiet --prefix "$(CURDIR)/.venv/conda" --override-channels --channel conda-forge actionlint || \
		{ echo "Checking the workflows needs actionlint. Install it ('brew install actionlint', or 'go install github.com/rhysd/actionlint/cmd/actionlint@latest'), or micromamba, and try again."; exit 1; }
	ln -sf "$$(command -v actionlint || echo ../conda/bin/actionlint)" $@

node_modules/.ready: package.json
	@command -v npm >/dev/null || sh scripts/install.sh nodejs npm || \
		{ echo "Checking the page needs Node.js 20 or newer, with npm. Install it and try again."; exit 1; }
	npm install --no-audit --no-fund --silent
	@touch $@
