package dev.surmise.testgen.internal.guard;

/** What a guarded method of the JDK is about to do. */
enum Deed {
    WRITE("write"),
    DELETE("delete"),
    MOVE("move or link"),
    /** Makes a folder, or a file with a fresh name in one. The temporary folder itself is fine for that. */
    PREPARE("write to"),
    CONNECT("connect to"),
    LISTEN("open a socket at"),
    REQUEST("send an HTTP request"),
    LOOK_UP("look up the host"),
    START("start the process"),
    KILL("end a process"),
    PREFER("change the user's preferences"),
    EXIT("exit"),
    THREAD("start a thread"),
    POOL("start a pool's thread");

    final String words;

    Deed(String words) {
        this.words = words;
    }
}
