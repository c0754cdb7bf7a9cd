#!/bin/sh
# Knulli looks for cores only in its system folders, which forget changes at power-off. So the core
# is linked in at each start. The arguments are EmulationStation's, for Knulli's own launcher.
here=$(dirname "$0")

# Links the file $1 into the folder $2. Some devices mount their cores read-only. Such a folder gets
# a writable layer in RAM until power-off, through which the firmware's files still show.
link() {
    ln -sf "$here/$1" "$2/" 2>/dev/null && return
    layer=$(mktemp -d) &&
        mkdir "$layer/upper" "$layer/work" &&
        mount -t overlay -o "lowerdir=$2,upperdir=$layer/upper,workdir=$layer/work" overlay "$2" &&
        ln -sf "$here/$1" "$2/"
}

link toehold_libretro.so /usr/lib/libretro || exit
link toehold_libretro.info /usr/share/libretro/info || exit
exec emulatorlauncher "$@" -system gb -emulator libretro -core toehold
