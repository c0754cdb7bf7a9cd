#!/usr/bin/env bash
# Builds web/machine.wasm from src/. With --check it changes nothing, and fails if that file is stale.
#
# The bytes depend on the compiler, so this takes the one Rust that .ci/tools.sh names.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/tools.sh

use_cross_rust
cargo=(cargo)
if ! command -v micromamba >/dev/null; then
    rustup toolchain install "$RUST_VERSION" --profile minimal -c clippy -t wasm32-unknown-unknown
    cargo+=("+$RUST_VERSION")
fi

# The stack comes first in memory, so that an overflow traps. The paths in panics are made the same everywhere.
flags=(-Dwarnings -Clink-arg=-zstack-size=131072 -Clink-arg=--stack-first)
flags+=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
flags+=("--remap-path-prefix=$("${cargo[@]/cargo/rustc}" --print sysroot)/lib/rustlib/src/rust=rust")
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_DIR=$PWD/target/wasm
options=(--locked --lib --target wasm32-unknown-unknown --profile dist)
built=target/wasm/wasm32-unknown-unknown/dist/toehold_libretro.wasm

"${cargo[@]}" rustc "${options[@]}" --crate-type cdylib
if [[ ${1-} != --check ]]; then
    install -m 644 "$built" web/machine.wasm
elif cmp "$built" web/machine.wasm; then
    "${cargo[@]}" clippy "${options[@]}"
else
    echo "web/machine.wasm is stale: run web/build-wasm.sh" >&2
    exit 1
fi
