#!/bin/sh
# Stands in for a program by printing its arguments.
echo "$@"
