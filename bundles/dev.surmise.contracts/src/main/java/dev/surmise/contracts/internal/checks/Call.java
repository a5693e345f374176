package dev.surmise.contracts.internal.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call, with its receiver and arguments as they were before and after it. */
@SuppressWarnings("TypeParameterUnusedInFormals")
public final class Call {
    public static final String THIS = "this";

    private final Inspector inspector;
    private final String method;
    private final List<String> names = new ArrayList<>();
    private final List<@Nullable Object> roots = new ArrayList<>();
    private final List<String> violated = new ArrayList<>();
    private List<Datum> before = Collections.emptyList();
    private List<Datum> after = Collections.emptyList();
    private Datum thrown = Datum.NULL;
    private boolean whole = true;
    private boolean endless;
    private int size;

    /** Makes the call. */
    public interface Body<T> {
        @Nullable
        T run() throws Throwable;
    }

    Call(Inspector inspector, String method) {
        this.inspector = inspector;
        this.method = method;
    }

    /** Adds the receiver or an argument. */
    public Call with(String name, @Nullable Object value) {
        names.add(name);
        roots.add(value);
        return this;
    }

    /** Makes the call and checks it. It then returns or throws what the call has. */
    public <T> @Nullable T check(Body<T> body, Consumer<Call> contract) {
        inspect(this::start);
        T result;
        try {
            result = body.run();
        } catch (Throwable e) {
            if (!(e instanceof Error)) {
                inspect(() -> threw(e).verify(contract));
            }
            throw Call.<RuntimeException>undeclared(e);
        }
        inspect(() -> returned(result).verify(contract));
        return result;
    }

    /** A failure of the checking itself must not pass for an exception of the method. */
    private static void inspect(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            throw new AssertionError("The contract cannot be checked. A class in a module needs --add-opens.", e);
        }
    }

    /** The same for a void method. */
    public void run(Walks.Calls body, Consumer<Call> contract) {
        check(
                () -> {
                    body.run();
                    return null;
                },
                contract);
    }

    /** Throws a {@link Violation} with all clauses that fail. */
    public void verify(Consumer<Call> contract) {
        if (whole) {
            contract.accept(this);
        }
        if (!violated.isEmpty()) {
            throw new Violation(
                    method, violated, describe(), thrown.original == null ? "" : thrown.original.toString());
        }
    }

    public Call start() {
        before = snapshot();
        return this;
    }

    public Call returned(@Nullable Object result) {
        roots.add(result);
        after = snapshot();
        return this;
    }

    public Call threw(Throwable exception) {
        thrown = Datum.leaf(exception.getClass());
        return returned(null);
    }

    /** For an object of which there is only a copy. */
    public static Call about(Datum object) {
        Call call = new Inspector(Object.class).call().with(THIS, null);
        call.after = Arrays.asList(object, Datum.NULL);
        return call;
    }

    /** False if there was too much to copy. */
    public boolean isWhole() {
        return whole && !endless;
    }

    /** How many objects and elements were copied. */
    public int size() {
        return size;
    }

    public Datum old(String name) {
        int index = names.indexOf(name);
        return index < 0 || before.isEmpty() ? Datum.UNDEFINED : before.get(index);
    }

    /** After a constructor, "this" is the new object. */
    public Datum now(String name) {
        int index = names.indexOf(name);
        return index < 0 ? result() : after.get(index);
    }

    public Datum result() {
        return after.get(after.size() - 1);
    }

    /** The class of the exception, or null. */
    public Datum thrown() {
        return thrown;
    }

    public boolean hasReturned() {
        return thrown.kind == Datum.Kind.NULL;
    }

    /** A clause for calls that return. */
    public void ensures(String jml, Datum condition) {
        always(jml, hasReturned() ? condition : Datum.TRUE);
    }

    /** A clause for all calls. */
    public void always(String jml, Datum condition) {
        // Invariants speak only of fields, so they need no iterator.
        if (!condition.holds() && (!endless || jml.startsWith("invariant "))) {
            violated.add(jml);
        }
    }

    private List<Datum> snapshot() {
        Snapshot snapshot = new Snapshot(inspector);
        List<Datum> taken = snapshot.take(roots);
        whole &= snapshot.isWhole();
        endless |= snapshot.isEndless();
        size += snapshot.size();
        return taken;
    }

    private List<String> describe() {
        List<String> lines = new ArrayList<>();
        for (String name : names) {
            String old = Texts.of(old(name));
            String now = Texts.of(now(name));
            if (!before.isEmpty() && !old.equals(now)) {
                lines.add("\\old(" + name + ") = " + old);
            }
            lines.add(name + " = " + now);
        }
        if (result().kind != Datum.Kind.NULL) {
            lines.add("\\result = " + Texts.of(result()));
        }
        return lines;
    }

    @SuppressWarnings("unchecked")
    static <E extends Throwable> E undeclared(Throwable exception) throws E {
        throw (E) exception;
    }
}
