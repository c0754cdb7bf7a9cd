#!/bin/sh
# Builds Toehold, installs RetroArch if it is missing, and plays a game in it.
# The arguments are those of `toehold play`. With none, it plays the built-in game.
set -eu

fail() {
    echo "error: $*" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# Installs the system's package of this name, after asking if there is a terminal to ask at.
install_package() {
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    if have apt-get; then
        manager="$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y"
    elif have dnf; then
        manager="$as_root dnf install -y"
    elif have pacman; then
        manager="$as_root pacman -S --noconfirm"
    elif have zypper; then
        manager="$as_root zypper --non-interactive install"
    elif have apk; then
        manager="$as_root apk add"
    elif have brew; then
        manager="brew install"
    else
        fail "$1 is missing, and so is any package manager that this script knows; install $1 and try again"
    fi
    if [ -t 0 ]; then
        printf '%s is missing. Install it with "%s"? [Y/n] ' "$1" "${manager# } $1" >&2
        read -r answer || answer=no
        case $answer in
            '' | [Yy] | [Yy][Ee][Ss]) ;;
            *) fail "nothing was installed; install $1 and try again" ;;
        esac
    fi
    if have apt-get; then
        $as_root apt-get update || echo "warning: going on with the old package lists" >&2
    fi
    $manager "$1" || fail "could not install $1"
}

has_retroarch() {
    [ -n "${TOEHOLD_RETROARCH:-}" ] || have retroarch ||
        [ -d /Applications/RetroArch.app ] || [ -d "${HOME:-}/Applications/RetroArch.app" ] ||
        flatpak info org.libretro.RetroArch >/dev/null 2>&1
}

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

have cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
have cargo || fail "Rust is missing; install it from https://rustup.rs and try again"
# Rust links through the system's C compiler.
have cc || install_package gcc
has_retroarch || install_package retroarch

# Outside a project's folder, `toehold play` takes the built-in game.
[ $# -gt 0 ] || cd "$root"
exec cargo run --release --locked --manifest-path "$root/Cargo.toml" -- play "$@"
