.PHONY: play test lint bench dist

TARGET := $(or $(CARGO_TARGET_DIR),target)
export PATH := $(PATH):$(abspath $(TARGET)/linters/bin)

# Everything uses the release profile, so that there is one build and not two.

play:
	@tools/system-packages play
	cargo run --release --locked -- $(ARGS)

test:
	@tools/system-packages test
	cargo test --release --locked $(ARGS)

lint:
	@tools/system-packages lint
	@tools/linters $(TARGET)/linters
	cargo fmt --check
	cargo clippy --release --locked --all-targets -- --deny warnings
	stylua --check benches scripts src templates tests
	luacheck --quiet benches scripts src templates tests
	lua-language-server --check . --checklevel Warning --logpath $(TARGET)/luals
	lua-language-server --check src/runtime/lua --checklevel Warning --logpath $(TARGET)/luals
	ruff format --check --no-cache benches tools
	ruff check --no-cache benches tools
	mypy --strict --ignore-missing-imports --cache-dir $(TARGET)/mypy benches tools
	shellcheck .ci/run tools/system-packages tools/linters tools/make-icon tools/old-release tools/record-demo

bench:
	@tools/system-packages bench
	python3 -m venv $(TARGET)/peer
	$(TARGET)/peer/bin/pip install --quiet tile-match-gym==1.0.6
	OLD_RELEASE=$$(tools/old-release) PEER_PYTHON=$(abspath $(TARGET)/peer/bin/python) \
		cargo bench --locked --bench speed -- $(ARGS)

dist:
	@tools/system-packages $(if $(FOR),dist-windows,dist)
	python3 -B tools/dist.py $(FOR) $(ARGS)
