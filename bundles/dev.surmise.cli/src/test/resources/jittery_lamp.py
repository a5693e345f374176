"""Serves a lamp that burns for an hour. It simulates its time, in which each output is up to 20 seconds late."""
import random
import socket

random.seed(1)
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
while True:
    with server.accept()[0] as client:
        for line in client.makefile():
            request, _, argument = line.strip().partition(" ")
            answer = "ok"
            if request == "inputs":
                answer = "press"
            elif request == "reset":
                now, planned = 0, []
            elif request == "input":
                planned = [] if planned else [(now + random.uniform(0, 20), "on")]
                planned.append((now + 3600 + random.uniform(0, 20), "off"))
            elif planned and planned[0][0] <= now + float(argument):
                due, name = planned.pop(0)
                answer, now = f"output {name} after {due - now}", due
            else:
                answer, now = "quiet", now + float(argument)
            client.sendall(f"{answer}\n".encode())
