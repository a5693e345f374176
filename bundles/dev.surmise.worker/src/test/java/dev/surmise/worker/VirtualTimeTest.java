package dev.surmise.worker;

import static dev.surmise.worker.Scripts.assertFails;
import static dev.surmise.worker.Scripts.play;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemFailure.Kind;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class VirtualTimeTest {
    @TempDir
    Path folder;

    @Test
    void everyClockShowsTheVirtualTime() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(folder, """
                static class MyDate extends Date {}
                static class MyCalendar extends GregorianCalendar {}
                interface Source { static LongSupplier get() { return System::currentTimeMillis; } }
                @Input public String read() {
                    Supplier<Date> date = Date::new;
                    Supplier<Instant> instant = Instant::now;
                    ZoneId tokyo = ZoneId.of("Asia/Tokyo");
                    return java.util.stream.LongStream.of(
                            System.currentTimeMillis(), Source.get().getAsLong(), System.nanoTime() / 1_000_000,
                            date.get().getTime(), new MyDate().getTime(), instant.get().toEpochMilli(),
                            ZonedDateTime.now(tokyo).toInstant().toEpochMilli(),
                            LocalDateTime.now().toInstant(ZoneOffset.UTC).toEpochMilli(),
                            Clock.systemUTC().millis(), Clock.tickSeconds(tokyo).millis(), InstantSource.system().millis(),
                            Calendar.getInstance().getTimeInMillis(), new GregorianCalendar().getTimeInMillis(),
                            new MyCalendar().getTimeInMillis(), time.millis(), time.nanoTime() / 1_000_000)
                        .distinct().mapToObj(Instant::ofEpochMilli).toList().toString();
                }""")) {
            assertEquals("[2024-01-01T00:01:30Z]@90s", play(system, "90s read"));
        }
    }

    @Test
    void everyTimerRunsOnVirtualTime() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(folder, """
                @Input public void timer() {
                    new Timer().schedule(new TimerTask() {
                        int n;
                        public void run() { out.emit(++n); if (n == 2) cancel(); }
                    }, 1000, 2000);
                }
                @Input public void pools() {
                    ScheduledExecutorService pool = Executors.newScheduledThreadPool(1, Thread::new);
                    pool.schedule(() -> out.emit("never"), 1, SECONDS).cancel(false);
                    pool.scheduleAtFixedRate(() -> out.emit("rate"), 1, 2, SECONDS);
                    new ScheduledThreadPoolExecutor(1) {}.schedule(pool::shutdown, 4, SECONDS);
                }
                @Input public void futures() {
                    new CompletableFuture<String>().completeOnTimeout("late", 2, SECONDS).thenAcceptAsync(out::emit);
                    new CompletableFuture<>().orTimeout(3, SECONDS).whenComplete((v, e) -> out.emit(e));
                    CompletableFuture.delayedExecutor(1, SECONDS).execute(() -> out.emit("delayed"));
                }
                @Input public void order() {
                    ForkJoinPool.commonPool().execute(() -> out.emit("a"));
                    Function<Runnable, Future<?>> async = CompletableFuture::runAsync;
                    async.apply(() -> out.emit("b"));
                    Executors.newCachedThreadPool().execute(() -> out.emit("c"));
                    java.util.stream.IntStream.range(0, 3).parallel().forEach(out::emit);
                }""")) {
            assertEquals("1@1s 2@3s", play(system, "timer 1h"));
            assertEquals("rate@1s rate@3s", play(system, "pools 1h"));
            assertEquals("delayed@1s late@2s java.util.concurrent.TimeoutException@3s", play(system, "futures 1h"));
            assertEquals("0@0 1@0 2@0 a@0 b@0 c@0", play(system, "order"));
        }
    }

    @Test
    void everyWaitForASemaphoreOrALockIsOnVirtualTime() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(folder, """
                @Input public String permits() throws Exception {
                    Semaphore permits = new Semaphore(0);
                    time.scheduleAtFixedRate(permits::release, 1, 1, SECONDS);
                    permits.acquire(2);
                    permits.acquireUninterruptibly();
                    permits.acquireUninterruptibly(3);
                    return "six";
                }
                @Input public String lock() throws Exception {
                    var lock = new java.util.concurrent.locks.ReentrantLock();
                    time.submit(() -> { lock.lock(); SECONDS.sleep(9); lock.unlock(); return null; });
                    SECONDS.sleep(1);
                    lock.lockInterruptibly();
                    return "mine";
                }""")) {
            assertEquals("six@6s", play(system, "permits 10s"));
            assertEquals("mine@9s", play(system, "lock 10s"));
        }
    }

    @Test
    void aSleepHoldsUpOnlyItsOwnThread() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(folder, """
                final ExecutorService one = new ThreadPoolExecutor(1, 1, 0, SECONDS, new ArrayBlockingQueue<>(1));
                final CountDownLatch latch = new CountDownLatch(1);
                Future<?> last;
                @Input public String nap() throws Exception { SECONDS.sleep(4); LockSupport.parkNanos(1_000_000_000); return "up"; }
                @Input public String ping() { latch.countDown(); return "pong"; }
                @Input public void job() {
                    last = one.submit(() -> { try { out.emit(nap()); } catch (Exception e) { out.emit("stopped"); } });
                }
                @Input public void stop() { last.cancel(true); }
                @Input public void get() throws Exception { last.get(2, SECONDS); }
                @Input public void join() throws Exception { Callable<?> get = last::get; get.call(); out.emit("joined"); }
                @Input public void guard() { one.submit(() -> { out.emit(latch.await(9, SECONDS)); return 0; }); }""")) {
            assertEquals("up@5s pong@5s", play(system, "nap 1s ping 4s ping"));
            assertEquals("RejectedExecutionException@0 pong@1s up@5s up@10s", play(system, "job job job 1s ping 1h"));
            assertEquals("stopped@1s", play(system, "job 1s stop 1h"));
            assertEquals("TimeoutException@2s up@5s joined@5s", play(system, "job get 3s join 1h"));
            assertEquals("false@9s", play(system, "guard 1h"));
            assertEquals("pong@2s true@2s", play(system, "guard 2s ping 1h"));
            assertEquals("", play(system, "job nap 1s"));
            assertEquals("pong@0", play(system, "ping 1h"));
        }
    }

    @Test
    void eachTestStartsAlikeButLaterAndWithoutTheTasksOfTheLast() throws Exception {
        try (SystemUnderTest system = Adapters.start(folder, """
                static final ScheduledExecutorService POOL = Executors.newSingleThreadScheduledExecutor();
                static Outputs out;
                static long last;
                static { POOL.scheduleAtFixedRate(() -> out.emit("sweep"), 1, 99_999, DAYS); }
                A(Outputs outputs) { out = outputs; }
                @Input public void later() { POOL.schedule(() -> out.emit("leak"), 1, HOURS); }
                @Input public void block() { POOL.submit(() -> { DAYS.sleep(9); return 0; }); }
                @Input public String look() {
                    boolean forward = System.nanoTime() > last;
                    last = System.nanoTime();
                    return forward + "," + LocalDate.now().getDayOfWeek() + "," + LocalTime.now();
                }""")) {
            assertEquals("true,MONDAY,00:01@1min", play(system, "1min look later block"));
            // Together these are longer than a long can count in nanoseconds.
            for (int test = 0; test < 12; test++) {
                assertEquals("true,MONDAY,00:00@0 sweep@1d", play(system, "look 10000d"));
            }
        }
    }

    @Test
    void givesUpALongSilentWaitAtTheSamePointEachTime() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(
                folder, "@Input public void tick() { time.scheduleAtFixedRate(() -> {}, 1, 1, MILLISECONDS); }")) {
            for (int test = 0; test < 2; test++) {
                play(system, "tick");
                assertEquals(
                        new SystemUnderTest.Reply(Optional.empty(), Time.of(200_002, Unit.MILLISECONDS)),
                        system.await(Time.of(40, Unit.DAYS)));
            }
        }
    }

    @Test
    void namesWhatCannotBePutOnVirtualTime() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(folder, """
                @Input public void thread() { new Thread(() -> {}, "poller").start(); }
                @Input public synchronized void monitor() throws Exception { wait(5); }
                @Input public void spin() { long end = System.nanoTime() + 1; while (System.nanoTime() < end) {} }
                @Input public void hidden() throws Exception {
                    Thread thread = new Thread(() -> out.emit("x"), "sneak");
                    Thread.class.getMethod("start").invoke(thread);
                    thread.join();
                }
                @Input public void stuck() { new Phaser(2).arriveAndAwaitAdvance(); }""")) {
            assertFails(Kind.ERROR, () -> play(system, "thread"), "free-running thread \"poller\"", "(A.java:1)");
            assertFails(Kind.ERROR, () -> play(system, "monitor"), "real time", "A.monitor(A.java:2)");
            assertFails(Kind.ERROR, () -> play(system, "spin"), "busy loop", "A.spin");
            assertFails(Kind.ERROR, () -> play(system, "hidden"), "free-running thread \"sneak\"");
            assertFails(Kind.HANG, () -> play(system, "stuck"), "waits in real time", "A.stuck");
        }
    }
}
