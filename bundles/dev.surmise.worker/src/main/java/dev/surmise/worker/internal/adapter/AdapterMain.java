package dev.surmise.worker.internal.adapter;

import dev.surmise.worker.internal.process.ChildJvm;
import java.io.IOException;

/** The child JVM of an adapter. */
public final class AdapterMain {
    private AdapterMain() {}

    public static void main(String[] arguments) throws IOException {
        AdapterServer server = new AdapterServer();
        ChildJvm.serve(arguments, server::answer, server::endTest);
    }
}
