#!/bin/sh
# Knulli looks for cores only in its system folders, which forget changes at power-off. So the core
# is linked in at each start. The arguments are EmulationStation's, for Knulli's own launcher.
here=$(dirname "$0")
ln -sf "$here/toehold_libretro.so" /usr/lib/libretro/ || exit
ln -sf "$here/toehold_libretro.info" /usr/share/libretro/info/ || exit
exec emulatorlauncher "$@" -system gb -emulator libretro -core toehold
