# `make run` plays, `make test` checks, and `make dist` and `make windows` make the downloads.
# Each first installs the system packages that it lacks.

TARGET = $(or $(CARGO_TARGET_DIR),target)
BUILT = $(TARGET)/release/othello

.PHONY: run test test-start test-wayland test-compat test-compat-x11 check-macos bench screenshots build install uninstall dist windows test-windows engine-data

run:
	@sh scripts/packages.sh run
	cargo run --profile play --locked -- $(ARGS)

test:
	@sh scripts/packages.sh test
	cargo fmt --check
	bash scripts/test.sh

test-start:
	@sh scripts/packages.sh test-start
	cargo build --locked
	sh scripts/start-window.sh "$(TARGET)/debug/othello"

test-wayland:
	@sh scripts/packages.sh test-wayland
	cargo test --locked --test desktop wayland:: -- --ignored

# The tests of the real window again, on sdl2-compat. Kills and network play ask nothing more of SDL,
# and SDL 3 wakes an idle program every three seconds by itself.
test-compat: test-compat-x11
	folder=$$(sh scripts/compat-folder.sh) && OTHELLO_SDL_FOLDER=$$folder $(MAKE) test-wayland

test-compat-x11:
	@sh scripts/packages.sh test
	folder=$$(sh scripts/compat-folder.sh) && OTHELLO_SDL_FOLDER=$$folder \
		cargo test --locked --test desktop -- --include-ignored \
		--skip wayland:: --skip kills:: --skip network:: --skip an_idle_program

check-macos:
	@sh scripts/packages.sh run
	sh scripts/check-macos.sh

bench:
	@sh scripts/packages.sh test
	cargo run --release --locked -- bench
	cargo bench --locked --bench window

screenshots:
	@sh scripts/packages.sh test
	cargo build --release --locked
	cargo run --release --locked --example screenshots -- "$(BUILT)" docs/images

build:
	@sh scripts/packages.sh run
	cargo build --release --locked

install: build
	sh scripts/install.sh "$(BUILT)"

uninstall:
	sh scripts/install.sh --uninstall

dist:
	@sh scripts/packages.sh dist
ifeq ($(shell uname),Darwin)
	sh scripts/dist-macos.sh
else
	sh scripts/dist-linux.sh
	@if [ -f /etc/debian_version ]; then sh scripts/dist-debian.sh; fi
endif

windows:
	@sh scripts/packages.sh windows
	sh scripts/dist-windows.sh

test-windows: windows
	@sh scripts/packages.sh test-windows
	sh scripts/test-windows.sh

# In this order, since each searches with what the one before has made.
TOOL = cargo run --profile play --locked --example
engine-data:
	$(TOOL) fit -- resources/weights.bin
	$(TOOL) probcut > $(TARGET)/probcut_errors.rs
	mv $(TARGET)/probcut_errors.rs src/engine/pattern/
	$(TOOL) order -- resources/order.bin
	$(TOOL) book > $(TARGET)/book.txt
	mv $(TARGET)/book.txt resources/
