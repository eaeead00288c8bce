# `make run` plays, `make test` checks, and `make dist` and `make windows` make the downloads.
# Each first installs the system packages that it lacks.

TARGET = $(or $(CARGO_TARGET_DIR),target)
BUILT = $(TARGET)/release/othello

.PHONY: run test suites lint test-wayland bench screenshots build install uninstall dist windows test-windows engine-data

run:
	@sh scripts/packages.sh run
	cargo run --release --locked -- $(ARGS)

test:
	@sh scripts/packages.sh test
	cargo fmt --check
	cargo test --locked --tests --no-run
	$(MAKE) -j2 suites lint

suites:
	cargo test --locked --tests
	@if unshare --map-root-user --net ip link add name lan0 type veth 2>/dev/null; \
	then cargo test --locked --test desktop network::discovery:: -- --ignored; \
	else echo "Not run: the tests of finding games, since network namespaces cannot be made here."; fi

# The suites often wait for a window, so this runs beside them, once they have left Cargo's lock.
lint:
	@sleep 3
	cargo clippy --locked --all-targets --test wine -- -D warnings

test-wayland:
	@sh scripts/packages.sh test-wayland
	cargo test --locked --test desktop wayland:: -- --ignored --nocapture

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

# In this order, since each searches with what the one before has made. It takes about an hour.
engine-data:
	cargo run --release --locked --example fit -- resources/weights.bin
	cargo run --release --locked --example probcut > $(TARGET)/probcut_errors.rs
	mv $(TARGET)/probcut_errors.rs src/engine/pattern/
	cargo run --release --locked --example book > $(TARGET)/book.txt
	mv $(TARGET)/book.txt resources/
