#!/bin/sh
# Onion runs this with a game's path. Its menu reads the core's name from the last line.
cd "$(dirname "$0")/../../RetroArch" || exit
HOME=$PWD/ ./retroarch -v -L .retroarch/cores/toehold_libretro.so "$1"
