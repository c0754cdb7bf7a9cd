#!/bin/sh
# HELP: Adds Toehold to the list of cores. Run it once after installing Toehold.muxzip.
# ICON: retroarch
# GRID: Toehold

# muOS 2606.0 lists every system in one core.json, and an archive can only replace a file whole. So
# this adds Toehold's entry to the list that is in use: the user's if that is valid, and else the
# firmware's. It makes no list for the user, as that would hide the cores of later updates.

# shellcheck source=/dev/null
. /opt/muos/script/var/func.sh

firmware_list=$MUOS_SHARE_DIR/info/manifest/core.json
if [ -f "$firmware_list" ]; then
    list=$MUOS_STORE_DIR/info/manifest/core.json
    [ "$(jq -r type "$list" 2>/dev/null)" = object ] || list=$firmware_list
    if ! jq --slurpfile entry "$(dirname "$0")/Toehold.json" \
        '.Toehold = {name: "Toehold", namespace: "Game Engine"} + $entry[0]' "$list" >"$list.new"; then
        rm -f "$list.new"
        exit 1
    fi
    sync
    mv "$list.new" "$list" || exit
fi

# This has muOS choose the core for a folder called Toehold.
/opt/muos/script/system/assign.sh
