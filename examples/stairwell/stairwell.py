"""A stairwell light. It burns for two minutes after the last press, and dims 15 seconds before it goes out."""
import sys
from decimal import Decimal

for line in sys.stdin:
    request, _, argument = line.strip().partition(" ")
    answer = "ok"
    if request == "inputs":
        answer = "press"
    elif request == "reset":
        now, light, planned = 0, "off", []
    elif request == "input":
        planned = [(now + 105, "dim"), (now + 120, "off")]
        if light != "bright":
            planned.insert(0, (now, "bright"))
    elif request == "wait":
        if planned and planned[0][0] <= now + Decimal(argument):
            due, light = planned.pop(0)
            answer, now = f"output {light} after {due - now}", due
        else:
            answer, now = "quiet", now + Decimal(argument)
    else:
        answer = f"error unknown request {request}"
    print(answer, flush=True)
