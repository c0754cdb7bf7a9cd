#!/bin/sh
# ArkOS lists this under Ports. It plays the game that has its name, so a copy called Cave.sh plays
# toehold/Cave.gb.
files=$(dirname "$0")/toehold
cores=/home/ark/.config/retroarch/cores

for file in toehold_libretro.so toehold_libretro.info; do
    cmp -s "$files/$file" "$cores/$file" || cp "$files/$file" "$cores/" || exit
done
exec /usr/local/bin/retroarch -L "$cores/toehold_libretro.so" "$files/$(basename "$0" .sh).gb"
