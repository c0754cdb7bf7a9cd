# shellcheck shell=bash
# Sourced by .ci/run: installs what the checks need. Each function may be run any number of times.

RUST_VERSION=1.94.0
ZIG_PACKAGES=(ziglang==0.15.2 cargo-zigbuild==0.22.3)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/toehold

retry() {
    local pause
    for pause in 3 10 30; do
        "$@" && return
        echo "trying again in $pause s: $*" >&2
        sleep "$pause"
    done
    "$@"
}

# Installs those of these Debian packages that are missing.
install_packages() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    retry "${apt[@]}" update || echo "warning: going on with the old package lists" >&2
    retry "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

# Has the function $2 fill the folder $1, unless it has done so to the end before, and puts the
# folder's programs on the PATH.
install_once() {
    if [[ ! -e $1/complete ]]; then
        retry fill_afresh "$@"
    fi
    PATH=$1/bin:$PATH
}

fill_afresh() {
    rm -rf "$1" && "$2" "$1" && touch "$1/complete"
}

# The oldest Rust that Toehold builds on. It links with the system's compiler and with Zig, so
# conda-forge's compiler is left out.
conda_rust() {
    local packages=(rust rust-src rust-std-{x86_64,aarch64}-unknown-linux-gnu rust-std-wasm32-unknown-unknown)
    micromamba create -q -y -p "$1" --override-channels -c conda-forge --no-deps \
        "${packages[@]/%/=$RUST_VERSION}"
}

pip_zig() {
    python3 -m venv "$1/venv" &&
        "$1/venv/bin/pip" install -q --no-compile "${ZIG_PACKAGES[@]}" &&
        mkdir "$1/bin" &&
        ln -s "$1"/venv/bin/cargo-zigbuild "$1"/venv/lib/python*/site-packages/ziglang/zig "$1/bin"
}

use_zig() {
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
    install_once "$CACHE/${ZIG_PACKAGES[0]/==/-}-${ZIG_PACKAGES[1]/==/-}" pip_zig
}

# Without micromamba, retroarch/package.sh asks rustup for the targets.
use_cross_rust() {
    if command -v micromamba >/dev/null; then
        install_once "$CACHE/rust-$RUST_VERSION-with-wasm" conda_rust
    fi
}
