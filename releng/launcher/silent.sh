#!/bin/sh
# A system that never shows an output.
while read -r verb _; do
  case $verb in
    inputs) echo poke ;;
    wait) echo quiet ;;
    *) echo ok ;;
  esac
done
