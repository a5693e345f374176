package dev.surmise.ui.tests.adapter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.worker.SystemUnderTest;
import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.junit.jupiter.api.Test;

class AdapterCodeTest extends WizardWorkbench {
    @Test
    void passesTimeAndCallbacksAndLeavesOutGettersAndSetters() throws Exception {
        OpenWizard.finishFor(add("Oven", """
                import java.time.*;
                import java.util.concurrent.*;
                public class Oven implements AutoCloseable {
                    public enum Heat { LOW, HIGH }
                    private Runnable bake;
                    public Oven() {}
                    public Oven(ScheduledExecutorService timer, Duration time, Runnable onDone) {
                        bake = () -> timer.schedule(onDone, time.toMillis(), TimeUnit.MILLISECONDS);
                    }
                    public Heat start(Heat heat) throws java.io.IOException { bake.run(); return heat; }
                    public int trays(int more) { return more; }
                    public String getLabel(boolean loud) { return "say \\"hi\\""; }
                    public Object getDoor() { return this; }
                    public void setWatts(int watts) {}
                    @Override public void close() {}
                }
                """));
        assertEquals(
                """
                package shop;

                import dev.surmise.api.Input;
                import dev.surmise.api.Outputs;
                import dev.surmise.api.VirtualTime;
                import java.io.IOException;
                import java.time.Duration;

                /** Lets Surmise learn {@link Oven}. */
                public class OvenAdapter {
                    private final Oven oven;

                    public OvenAdapter(Outputs outputs, VirtualTime time) {
                        oven = new Oven(time, Duration.ofSeconds(30), () -> outputs.emit("onDone"));
                    }

                    @Input
                    public Oven.Heat start(Oven.Heat heat) throws IOException {
                        return oven.start(heat);
                    }

                    @Input
                    public String trays() {
                        return sign(oven.trays(2));
                    }

                    @Input
                    public String getLabel(boolean loud) {
                        return oven.getLabel(loud);
                    }

                    public void close() {
                        oven.close();
                    }

                    /** A model needs few outputs, and a number could be anything. */
                    private static String sign(double number) {
                        return number == 0 ? "zero" : number > 0 ? "positive" : "negative";
                    }
                }
                """, text("src/shop/OvenAdapter.java").replace("\t", "    ").replace("\r", ""));
        try (SystemUnderTest system = start()) {
            assertEquals(
                    List.of("HIGH", "onDone after 30s", "positive", "say \"hi\""),
                    outputs(system, "start_HIGH", "trays", "getLabel_true"));
        }
    }

    @Test
    void triesTheTextThatTheObjectWasMadeWithAndAnother() throws Exception {
        OpenWizard.finishFor(
                add(
                        "Safe",
                        "public record Safe(String code) { public boolean open(String guess) { return code.equals(guess); } }"));
        try (SystemUnderTest system = start()) {
            assertEquals(List.of("true", "false"), outputs(system, "open_a", "open_b"));
        }
    }

    @Test
    void callsEachOverloadByItsOwnNameAndAvoidsClashes() throws Exception {
        try (OpenWizard wizard = new OpenWizard(add("Input", """
                public class Input {
                    public String add() { return "nothing"; }
                    public String add(int n) { return "int"; }
                    public String add(Integer n) { return "boxed"; }
                    public String add(Object n) { return "object"; }
                    public String add(String... n) { return "array"; }
                    public String add(java.time.Clock n) { return "clock"; }
                    public String add(java.util.concurrent.Executor n) { return "executor"; }
                    public String add(java.util.Collection<? extends Number> n) { return "collection"; }
                    public String add(java.util.List<Integer> n) { return "list"; }
                    public String add(java.util.Optional<String> n) { return "optional"; }
                    public void add(Runnable task) { task.run(); }
                    public String notify(String text) { return "notified"; }
                    public boolean mix(boolean time, java.time.Clock clock, boolean input) { return time && input; }
                    public static char sign() { return '+'; }
                }
                """))) {
            wizard.tick(".*");
            wizard.finish();
        }
        try (SystemUnderTest system = start()) {
            assertEquals(
                    List.of(
                            "nothing int boxed object array clock executor collection list optional task notified true +"
                                    .split(" ")),
                    outputs(
                            system,
                            ("add addInt addInteger addObject addStringArray addClock addExecutor"
                                            + " addCollection addList addOptional addRunnable notifyString mix_true_true sign2")
                                    .split(" ")));
        }
    }

    @Test
    void fillsInTypeParametersAndReducesResults() throws Exception {
        OpenWizard.finishFor(add("Store", """
                import java.util.*;
                import java.util.concurrent.*;
                import java.util.function.*;
                public class Store<K extends Comparable<K>, V> {
                    private final Map<K, V> map = new HashMap<>();
                    private Store() {}
                    public static <K extends Comparable<K>, V> Store<K, V> create(int size, LongSupplier ticker) { return new Store<>(); }
                    public Store<K, V> put(K key, V value) { map.put(key, value); return this; }
                    public Optional<V> find(K key) { return Optional.ofNullable(map.get(key)); }
                    public V load(K key, Function<? super K, ? extends V> loader) { return loader.apply(key); }
                    public Set<K> keys() { return map.keySet(); }
                    public <T> T echo(T value) { return value; }
                    public int[] counts(List<? extends K> keys) { return new int[1]; }
                    public CompletableFuture<Object> later(long delay, TimeUnit unit) {
                        return new CompletableFuture<>().completeOnTimeout(new Object(), delay, unit);
                    }
                }
                """));
        try (SystemUnderTest system = start()) {
            assertEquals(
                    List.of("absent", "present", "loader_a", "a", "filled", "some", "some", "done after 30s"),
                    outputs(system, "find", "put", "find", "load", "keys", "echo", "counts", "later"));
        }
    }

    @Test
    void usesABuilderAndRegistersListeners() throws Exception {
        OpenWizard.finishFor(add("Door", """
                public class Door {
                    public interface Watcher { void opened(boolean wide, Door door); void closed(); }
                    public record Key(int teeth) {}
                    public static class Builder { public Door build() throws Exception { return new Door(); } }
                    private Watcher watcher;
                    private Door() {}
                    public static Builder builder() { return new Builder(); }
                    public void addWatcher(Watcher watcher) { this.watcher = watcher; }
                    public void removeWatcher(Watcher watcher) {}
                    public void open(Key key) { watcher.opened(key.teeth() == 2, this); }
                    public void close() { watcher.closed(); }
                    public void save(java.io.File file) {}
                    @Deprecated public void kick() {}
                }
                """));
        try (SystemUnderTest system = start()) {
            assertEquals(List.of("close", "open"), system.inputs());
            assertEquals(List.of("opened_true", "closed"), outputs(system, "open", "close"));
        }
    }

    @Test
    void adaptsAClassOfALibrary() throws Exception {
        try (OpenWizard wizard = new OpenWizard(type("java.util.concurrent.ArrayBlockingQueue"))) {
            wizard.tick("(offer\\(\\w+ \\w+|poll\\()\\).*");
            wizard.finish();
        }
        try (SystemUnderTest system = start()) {
            assertEquals(List.of("true", "true", "false", "a"), outputs(system, "offer", "offer", "offer", "poll"));
        }
    }

    @Test
    void compilesWithEveryMethodOfLargeLibraryClasses() throws Exception {
        for (String name : List.of(
                "java.util.concurrent.ConcurrentHashMap",
                "java.util.concurrent.ScheduledThreadPoolExecutor",
                "java.util.concurrent.CompletableFuture",
                "java.util.concurrent.SubmissionPublisher",
                "java.util.concurrent.DelayQueue",
                "java.util.EnumMap",
                "java.util.Timer",
                "java.time.LocalDateTime",
                "java.lang.StringBuilder")) {
            try (OpenWizard wizard = new OpenWizard(type(name))) {
                wizard.tick(".*");
                wizard.finish();
            }
        }
        assertCompiles(IMarker.SEVERITY_ERROR);
    }
}
