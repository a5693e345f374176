package dev.surmise.contracts;

import dev.surmise.contracts.internal.checks.Inspector;
import dev.surmise.contracts.internal.network.Network;
import dev.surmise.contracts.internal.network.NetworkFile;
import dev.surmise.core.BadInputException;
import java.util.Objects;
import java.util.stream.Stream;

/** A trained network, as an invariant for the caller's own objects. Use it from one thread at a time. */
public final class Classifier {
    private final Network network;

    /** What it makes of an object. */
    public enum Verdict {
        VALID,
        INVALID,
        /** The object is beyond the network's bound, or of another class. */
        UNKNOWN
    }

    private Classifier(Network network) {
        this.network = network;
    }

    /** Reads the text of a saved network. */
    public static Classifier parse(String text) throws BadInputException {
        return new Classifier(NetworkFile.parse(text));
    }

    /** It reads the object's fields, and may call its comparator and its keys' {@code compareTo} and {@code hashCode}. */
    public Verdict judge(Object object) {
        Class<?> type = object.getClass();
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                        .anyMatch(it -> it.getName().equals(network.className()))
                ? network.judge(INSPECTORS.get(type).look(object))
                : Verdict.UNKNOWN;
    }

    private static final ClassValue<Inspector> INSPECTORS = new ClassValue<>() {
        @Override
        protected Inspector computeValue(Class<?> type) {
            return new Inspector(type);
        }
    };
}
