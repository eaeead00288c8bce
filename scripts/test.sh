#!/usr/bin/env bash
# Runs the test suites and Clippy. The suites often wait for a window, so Clippy works beside them.
set -euo pipefail

lints=(--all-targets)
if [ "$(uname)" = Linux ]; then
    shellcheck --external-sources scripts/*.sh .ci/run
    lints+=(--test wine)
fi

# Cargo lets one command build at a time. The first line from a suite shows that all are built.
cargo test --locked --tests | {
    read -r line
    echo "$line"
    cargo clippy --locked "${lints[@]}" -- -D warnings &
    cat
    wait $!
}

if unshare --map-root-user --net ip link add name lan0 type veth 2>/dev/null; then
    cargo test --locked --test desktop network::discovery:: -- --ignored
else
    echo "Not run: the tests of finding games, since network namespaces cannot be made here."
fi
