#!/bin/sh
# A lamp that goes off 5 units after the last press. It needs whole times, so a resolution of 1.
# Its argument is a shell command, run whenever the lit lamp is pressed.
echo $$ >>pids
left=-1 owed=
while read -r verb word; do
  case $verb in
    inputs) echo press ;;
    reset) left=-1 owed='' && echo ok ;;
    input)
      if [ "$left" -lt 0 ]; then owed=on; else eval "${1:-}"; fi
      left=5
      echo ok
      ;;
    wait)
      if [ -n "$owed" ]; then
        echo "output $owed after 0"
        owed=${flood:-}
      elif [ "$left" -ge 0 ] && [ "$left" -le "$word" ]; then
        echo "output off after $left"
        left=-1
      else
        [ "$left" -lt 0 ] || left=$((left - word))
        echo quiet
      fi
      ;;
  esac
done
