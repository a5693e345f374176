package dev.surmise.worker.internal.recording;

import dev.surmise.worker.recording.CallSite;
import dev.surmise.worker.recording.RecordedCall;
import dev.surmise.worker.recording.RecordedCall.Outcome;
import java.util.ArrayList;
import java.util.EmptyStackException;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What rewritten code calls. A call counts unless its thread is in a method of the same object already. */
public final class Hooks {
    /** The site of a method that is no event, but whose calls on its own object are none either. */
    public static final int QUIET = -1;

    private static final Map<Integer, Site> SITES = new ConcurrentHashMap<>();
    private static final AtomicInteger SITE_COUNT = new AtomicInteger();
    private static final ThreadLocal<List<Frame>> FRAMES = ThreadLocal.withInitial(ArrayList::new);
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Frame OF_NO_INTEREST = new Frame(null, null);

    private static volatile Class<?> recorded = Void.class;
    private static volatile @Nullable Journal journal;

    /** @param inCallee whether the hook is in the method that is called, and has yet to find the caller */
    private record Site(CallSite call, boolean startsTraces, boolean inCallee) {}

    /** A method in progress. Without a site it is no event. */
    private record Frame(
            @Nullable Object receiver, @Nullable Site site) {}

    private Hooks() {}

    static void writeTo(Journal calls) {
        journal = calls;
    }

    static void watch(Class<?> type) {
        recorded = type;
    }

    public static int caller(CallSite call, boolean startsTraces) {
        return register(new Site(call, startsTraces, false));
    }

    public static int callee(CallSite call, boolean startsTraces) {
        return register(new Site(call, startsTraces, true));
    }

    public static void note(String sentence) {
        Objects.requireNonNull(journal).note(sentence);
    }

    /** A source line, by its path below the source folder. The class's name is in the JVM's form. */
    public static String place(String className, @Nullable String file, int line) {
        String path =
                file == null ? className + ".class" : className.substring(0, className.lastIndexOf('/') + 1) + file;
        return line > 0 ? path + ":" + line : path;
    }

    public static void enter(@Nullable Object receiver, int number) {
        List<Frame> frames = FRAMES.get();
        if (receiver == null || !recorded.isInstance(receiver) || isInside(frames, receiver)) {
            frames.add(OF_NO_INTEREST);
            return;
        }
        Site site = SITES.get(number);
        frames.add(new Frame(receiver, site != null && site.inCallee() ? withCaller(site, receiver) : site));
    }

    public static void returned() {
        leave(Outcome.RETURNED, null);
    }

    public static void answered(boolean result) {
        leave(result ? Outcome.TRUE : Outcome.FALSE, null);
    }

    public static void threw(Throwable thrown) {
        leave(outcome(thrown), thrown);
    }

    private static int register(Site site) {
        int number = SITE_COUNT.getAndIncrement();
        SITES.put(number, site);
        return number;
    }

    private static boolean isInside(List<Frame> frames, Object receiver) {
        for (int i = frames.size() - 1; i >= 0; i--) {
            if (frames.get(i).receiver() == receiver) {
                return true;
            }
        }
        return false;
    }

    /** The call comes from the JDK. That may be a superclass, which calls its own object. */
    private static @Nullable Site withCaller(Site site, Object receiver) {
        List<StackWalker.StackFrame> callers =
                STACK.walk(frames -> frames.dropWhile(frame -> frame.getDeclaringClass() == Hooks.class)
                        .skip(1)
                        .toList());
        if (!callers.isEmpty() && callers.get(0).getDeclaringClass().isInstance(receiver)) {
            return null;
        }
        CallSite call = site.call();
        String place = callers.stream()
                .filter(frame -> !frame.getDeclaringClass().getModule().isNamed() && frame.getLineNumber() > 0)
                .findFirst()
                .map(frame -> place(frame.getClassName().replace('.', '/'), frame.getFileName(), frame.getLineNumber()))
                .orElse(call.place());
        return new Site(
                new CallSite(call.method(), call.takesArguments(), call.getter(), place), site.startsTraces(), false);
    }

    private static void leave(Outcome outcome, @Nullable Throwable thrown) {
        List<Frame> frames = FRAMES.get();
        // A hook that overflows the stack is followed by a second one for the same method.
        Frame frame = frames.isEmpty() ? OF_NO_INTEREST : frames.remove(frames.size() - 1);
        Site site = frame.site();
        Object receiver = frame.receiver();
        if (site == null || receiver == null) {
            return;
        }
        Journal calls = Objects.requireNonNull(journal);
        if (!calls.knows(receiver) && (!site.startsTraces() || Mocks.isMock(receiver))) {
            return;
        }
        RecordedCall call = thrown == null
                ? new RecordedCall(site.call(), outcome, "", "")
                : new RecordedCall(site.call(), outcome, nameOf(thrown), thrownAt(thrown));
        calls.add(receiver, call);
    }

    private static String nameOf(Throwable thrown) {
        String name = thrown.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private static String thrownAt(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .findFirst()
                .map(String::valueOf)
                .orElse("");
    }

    private static Outcome outcome(Throwable thrown) {
        if (thrown instanceof IllegalArgumentException || thrown instanceof IndexOutOfBoundsException) {
            return Outcome.BAD_ARGUMENT;
        }
        if (thrown instanceof IllegalStateException || thrown instanceof IllegalMonitorStateException) {
            return Outcome.BAD_STATE;
        }
        return thrown instanceof NoSuchElementException
                        || thrown instanceof EmptyStackException
                        || thrown instanceof UnsupportedOperationException
                        || thrown instanceof NullPointerException
                ? Outcome.REFUSED
                : Outcome.BROKE;
    }
}
