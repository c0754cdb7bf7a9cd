#!/usr/bin/env bash
# Builds the release archives. docs/handhelds.md says what it needs and what each one holds.
set -euo pipefail

PLATFORMS=(linux-x86_64 linux-aarch64 linux-armv7 windows-x86_64 macos-arm64)
USAGE="usage: $0 [--out DIR] [--rom FILE.gb] [PLATFORM...]
The platforms, all built by default: ${PLATFORMS[*]}"
GLIBC=2.17
CORE=toehold_libretro
# The platform folders of MinUI and NextUI, by the CPU that their frontend is compiled for.
MINUI_ARMV7=(m17 miyoomini my282 rg35xx rg35xxplus trimuismart)
MINUI_AARCH64=(h700 magicmini my355 rgb30 tg5040 tg5050 zero28)

fail() {
    echo "error: $1" >&2
    exit "${2:-1}"
}

absolute() {
    [[ $1 == /* ]] && echo "$1" || echo "$PWD/$1"
}

target_of() {
    case $1 in
        linux-x86_64) echo x86_64-unknown-linux-gnu ;;
        linux-aarch64) echo aarch64-unknown-linux-gnu ;;
        linux-armv7) echo armv7-unknown-linux-gnueabihf ;;
        windows-x86_64) echo x86_64-pc-windows-gnu ;;
        macos-arm64) echo aarch64-apple-darwin ;;
    esac
}

# Gives this Rust the standard library of target $1 if it can, and says whether it has it.
ensure_std() {
    [[ -d $(rustc --print target-libdir --target "$1") ]] ||
        { [[ $(rustup which rustc 2>/dev/null) == "$sysroot/bin/rustc" ]] && rustup target add "$1"; }
}

# Compiles for the target $1. The other arguments go to `cargo rustc`.
compile() {
    local target=$1
    shift
    # A handheld's core is half a megabyte smaller with a standard library that is built for size.
    if [[ $target == a*-linux-* && -d $sysroot/lib/rustlib/src/rust/library ]]; then
        set -- -Zbuild-std=std,panic_unwind -Zbuild-std-features=panic-unwind,optimize_for_size "$@"
    elif ! ensure_std "$target"; then
        [[ -d $sysroot/lib/rustlib/src/rust/library ]] ||
            fail "this Rust has no standard library for $target; add that, or rust-src"
        set -- -Zbuild-std=std,panic_unwind "$@"
    fi
    [[ $target != *-linux-* ]] || target+=.$GLIBC
    # The variable allows -Zbuild-std. To set it for only some targets would rebuild the macros
    # that all of them share.
    RUSTC_BOOTSTRAP=1 cargo-zigbuild rustc --locked --profile dist --target "$target" "$@"
}

# Toehold's licence, and those of the libraries in a build for the target $1.
licences() {
    local name version terms file
    cat LICENSE
    printf '\nToehold is built with the Rust standard library (MIT OR Apache-2.0) and with:\n'
    cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --no-dedupe \
        --format '{p} {l}' | tail -n +2 | sort -u | while read -r name version terms; do
        printf '\n==== %s %s: %s\n\n' "$name" "$version" "$terms"
        [[ $terms != MPL-* ]] ||
            printf 'Its terms are at https://mozilla.org/MPL/2.0/. It is unchanged, and its source is the Rust crate of that name and version.\n'
        for file in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}"/LICEN[CS]E*; do
            [[ ! -f $file ]] || cat "$file"
        done
    done
}

# Copies files into the folder $1 of the archive being made.
add() {
    local folder=$stage/$1
    shift
    mkdir -p "$folder"
    cp -R "$@" "$folder/"
}

# Moves all that has been added into the archive $1.
seal() {
    case $1 in
        *.tar.gz) (cd "$stage" && tar -czf - --owner=0 --group=0 -- *) ;;
        *) (cd "$stage" && zip -qrX "$work/draft.zip" . && cat "$work/draft.zip") ;;
    esac >"$work/draft"
    mv "$work/draft" "$1"
    rm -rf "$stage" "$work/draft.zip"
    [[ $1 == "$work"/* ]] || echo "$1"
}

# Builds the platform $1 into a folder of that name under $work, and makes its archive.
platform() {
    local target files=$work/$1 prefix=lib ending=so command=toehold
    target=$(target_of "$1")
    local built=$CARGO_TARGET_DIR/$target/dist
    case $1 in
        windows-*) prefix='' ending=dll command=toehold.exe ;;
        macos-*) ending=dylib ;;
        linux-aarch64 | linux-armv7) command='' ;;
    esac
    mkdir "$files"
    # With an rlib beside it, cargo leaves out link-time optimisation. Building the command makes
    # such a core under the same name, which must not pass for this one.
    [[ -z $command ]] || rm -f "$built/deps/$prefix$CORE.$ending"
    compile "$target" --lib --crate-type cdylib
    cp "$built/$prefix$CORE.$ending" "$files/$CORE.$ending"
    if [[ $command ]]; then
        compile "$target" --bin toehold
        cp "$built/$command" "$files/"
    fi
    [[ $1 != macos-* ]] || cp retroarch/macos/BUILT-BUT-NOT-RUN.txt "$files/"
    licences "$target" >"$files/toehold-licences.txt"
    add "$name-$1" "$files"/* "$info" "$rom" README.md LICENSE docs
    case $1 in
        windows-*) seal "$out/$name-$1.zip" ;;
        *) seal "$out/$name-$1.tar.gz" ;;
    esac
}

# Finishes the archive for the firmware $1, whose core is that of the platform $2.
seal_firmware() {
    add . "$work/$2/toehold-licences.txt"
    seal "$out/$name-$1.zip"
}

minui() {
    local folder
    for folder in "${MINUI_ARMV7[@]}"; do
        add "Emus/$folder/TOEHOLD.pak" "$armv7" "$layouts/minui/launch.sh"
    done
    for folder in "${MINUI_AARCH64[@]}"; do
        add "Emus/$folder/TOEHOLD.pak" "$aarch64" "$layouts/minui/launch.sh"
    done
    add "Roms/Toehold (TOEHOLD)" "$rom"
    seal_firmware minui linux-aarch64
}

onion() {
    add RetroArch/.retroarch/cores "$armv7" "$info"
    add Emu/TOEHOLD "$layouts"/onion/*
    add Roms/TOEHOLD "$rom"
    seal_firmware onion linux-armv7
}

# muOS's Archive Manager installs each top folder that it knows. Releases up to 2601 read `assign`,
# 2606.0 needs the application to be run once, and later ones read `manifest`.
muos() {
    add core "$aarch64"
    add emulator/retroarch/info "$info"
    add "assign/Nintendo Game Boy" "$layouts/muos/toehold.ini"
    add "manifest/core/Game Engine" "$layouts/muos/Toehold.json"
    add "application/Set Up Toehold" "$layouts"/muos/{mux_launch.sh,Toehold.json}
    seal "$work/Toehold.muxzip"
    add ARCHIVE "$work/Toehold.muxzip"
    add ROMS/Toehold "$rom"
    seal_firmware muos linux-aarch64
}

knulli() {
    add system/toehold "$aarch64" "$info" "$layouts/knulli/launch.sh"
    add system/configs/emulationstation "$layouts/knulli/es_systems_toehold.cfg"
    add roms/toehold "$rom"
    seal_firmware knulli linux-aarch64
}

rocknix() {
    add cores "$aarch64" "$info"
    add .config/emulationstation "$layouts/rocknix/es_systems_toehold.cfg"
    add roms/toehold "$rom"
    seal_firmware rocknix linux-aarch64
}

arkos() {
    add ports "$layouts/arkos/Toehold.sh"
    add ports/toehold "$aarch64" "$info" "$rom"
    seal_firmware arkos linux-aarch64
}

out='' given_rom='' chosen=()
while (($#)); do
    case $1 in
        -h | --help) echo "$USAGE" && exit ;;
        --out | --rom)
            [[ ${2:-} ]] || fail "$1 needs a path"$'\n'"$USAGE" 2
            [[ $1 == --out ]] && out=$(absolute "$2") || given_rom=$(absolute "$2")
            shift
            ;;
        *)
            [[ $(target_of "$1") ]] || fail "$1 is not a platform"$'\n'"$USAGE" 2
            [[ " ${chosen[*]:-} " == *" $1 "* ]] || chosen+=("$1")
            ;;
    esac
    shift
done
((${#chosen[@]})) || chosen=("${PLATFORMS[@]}")
[[ -z $given_rom || -f $given_rom ]] || fail "there is no file $given_rom"
for program in cargo cargo-zigbuild tar zip; do
    command -v "$program" >/dev/null || fail "$program is missing; see docs/handhelds.md"
done

cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR=$PWD/target/cross
out=${out:-$PWD/target/archives}
sysroot=$(rustc --print sysroot)
name=toehold-$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
mkdir -p "$out"
work=$(mktemp -d "$out/.toehold.XXXXXX")
trap 'rm -rf "$work"' EXIT
stage=$work/stage
layouts=retroarch/handhelds
info=retroarch/$CORE.info
rom=$work/Toehold.gb
armv7=$work/linux-armv7/$CORE.so
aarch64=$work/linux-aarch64/$CORE.so

if [[ $given_rom ]]; then
    cp "$given_rom" "$rom"
else
    cargo run --locked -- build content/built-in -o "$rom" >&2
fi
for each in "${chosen[@]}"; do
    platform "$each"
done
if [[ -f $armv7 ]]; then
    onion
fi
if [[ -f $aarch64 ]]; then
    muos
    knulli
    rocknix
    arkos
fi
if [[ -f $armv7 && -f $aarch64 ]]; then
    minui
fi
