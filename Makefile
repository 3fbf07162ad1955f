# Each target builds the environment that it needs. Only `conformance` and `bench` use dbt and
# the reference material in SHARED.
PYTHON ?= python3
FUZZ_SECONDS ?= 900
SHARED ?= ../shared
BIN := .venv/bin

export FASTMANIFEST_SHARED := $(abspath $(SHARED))
export DO_NOT_TRACK := 1
export PYO3_PYTHON := $(abspath $(BIN)/python)

.PHONY: build demo test conformance check format bench fuzz

build: .venv/base.stamp
	VIRTUAL_ENV="$(abspath .venv)" $(BIN)/maturin develop --release

demo: build
	$(BIN)/python examples/demo.py
	$(BIN)/fastmanifest info --manifest examples/shop

test: .venv/test.stamp build
	cargo test --locked -p fastmanifest-core
	$(BIN)/pytest --ignore tests/conformance

conformance: .venv/test.stamp .venv/conformance.stamp .venv-dbt/stamp build
	$(BIN)/pytest tests/conformance

check: .venv/lint.stamp build
	cargo fmt --all --check
	cargo fmt --manifest-path rust/fuzz/Cargo.toml --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --manifest-path rust/fuzz/Cargo.toml --target-dir target -- -D warnings
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest fastmanifest._core --mypy-config-file pyproject.toml

format: .venv/lint.stamp
	cargo fmt --all
	cargo fmt --manifest-path rust/fuzz/Cargo.toml
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format

bench: .venv/test.stamp .venv/bench.stamp .venv-dbt/stamp build
	$(BIN)/python benches/run.py $(SUITES)

# Needs `cargo install --locked cargo-fuzz`. The variable lets a stable compiler use AddressSanitizer.
fuzz: .venv/test.stamp
	$(BIN)/python rust/fuzz/seed.py
	for target in json msgpack selector; do \
		RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir rust/fuzz $$target -- \
			-max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=10 || exit 1; \
	done

.venv/pip.stamp:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	touch $@

# One stamp for each dependency group in pyproject.toml.
.venv/%.stamp: pyproject.toml .venv/pip.stamp
	$(BIN)/python -m pip install --quiet --group $*
	touch $@

.venv-dbt/stamp: tests/conformance/dbt-requirements.txt .venv/conformance.stamp
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-dbt
	$(BIN)/uv pip install --quiet --python .venv-dbt/bin/python --requirement $< \
		--override tests/conformance/dbt-overrides.txt
	touch $@
