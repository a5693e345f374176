package dev.surmise.junit.internal;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicNode;

/** All that the user's side sees of the engine, which lives in a class loader of its own. */
public interface Engine {
    List<DynamicNode> check(Path spec, List<Path> classpath);
}
