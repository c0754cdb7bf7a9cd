#!/bin/sh
# MinUI and NextUI run this with a game's path, and name their folders in the environment.
pak=$(dirname "$0")
tag=$(basename "$pak" .pak)

mkdir -p "$SAVES_PATH/$tag" "$BIOS_PATH/$tag"
export HOME="$USERDATA_PATH"
cd "$HOME" || exit
minarch.elf "$pak/toehold_libretro.so" "$1" >"$LOGS_PATH/$tag.txt" 2>&1
