package dev.surmise.worker.internal.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.Launch;
import dev.surmise.worker.OracleSource;
import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.internal.protocol.Quotes;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;

/** A web service. Messages name only its host, because the rest of a URL may hold a key. */
public final class UrlOracle implements RunningOracle {
    private static final String HOLE = "{}";
    private static final Set<Integer> REJECTIONS = Set.of(400, 404, 422);
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int ATTEMPTS = 4;
    private static final int BODY_BYTES_KEPT = 1024;
    private static final Duration FIRST_BACK_OFF = Duration.ofMillis(250);
    private static final long LONGEST_RETRY_AFTER_SECONDS = 60;
    private static final Duration TICK = Duration.ofMillis(50);

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();
    private final OracleSource.Url url;
    private final String host;
    private final Launch launch;
    private long nextRequestNanos = System.nanoTime();

    private UrlOracle(OracleSource.Url url, String host, Launch launch) {
        this.url = url;
        this.host = host;
        this.launch = launch;
    }

    public static RunningOracle of(OracleSource.Url url, Launch launch) throws BadInputException {
        // The string must not be able to choose the server.
        if (!url.template().matches("(?i)https?://[^/?#{]+[/?][^#]*\\{}[^#]*")) {
            throw new BadInputException(
                    "bad-url",
                    "A URL starts with http:// or https://, and has {} for the string in its path or query.");
        }
        try {
            URI sample = new URI(url.template().replace(HOLE, "x")).parseServerAuthority();
            return new UrlOracle(url, sample.getHost(), launch);
        } catch (URISyntaxException e) {
            throw new BadInputException("bad-url", "The URL is malformed: " + e.getReason() + ".");
        }
    }

    @Override
    public boolean accepts(String text) throws SystemFailure {
        if (!UTF_8.newEncoder().canEncode(text)) {
            // Half a surrogate pair cannot reach the service, so the service accepts none.
            return false;
        }
        for (int attempt = 1; ; attempt++) {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            HttpResponse<Void> response = get(text, body);
            int status = response.statusCode();
            if (status / 100 == 2) {
                return !body.toString(UTF_8).strip().equalsIgnoreCase("false");
            }
            if (REJECTIONS.contains(status)) {
                return false;
            }
            String answered = "answered " + Quotes.asked(text) + " with status " + status;
            if (status / 100 == 3) {
                throw failure(Kind.RUBBISH, answered + ". Redirects are not followed, so give the final URL.");
            }
            if (status != TOO_MANY_REQUESTS && status / 100 != 5) {
                throw failure(Kind.RUBBISH, answered + ". Only 2xx, 400, 404 and 422 are verdicts.");
            }
            if (attempt == ATTEMPTS) {
                throw failure(Kind.ERROR, answered + ", the last of " + ATTEMPTS + " attempts.");
            }
            nextRequestNanos += backOff(response, attempt).toNanos();
        }
    }

    @Override
    public boolean isCostly() {
        return true;
    }

    @Override
    public void close() {
        // Before Java 21, only the garbage collector closes an HttpClient.
    }

    private static Duration backOff(HttpResponse<Void> response, int attempt) {
        return response.headers()
                .firstValue("Retry-After")
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .map(seconds -> Duration.ofSeconds(Math.min(Long.parseLong(seconds), LONGEST_RETRY_AFTER_SECONDS)))
                .orElse(FIRST_BACK_OFF.multipliedBy(1L << (attempt - 1)));
    }

    private HttpResponse<Void> get(String text, ByteArrayOutputStream body) throws SystemFailure {
        while (nextRequestNanos - System.nanoTime() > 0) {
            checkCancelled();
            LockSupport.parkNanos(Math.min(TICK.toNanos(), nextRequestNanos - System.nanoTime()));
        }
        checkCancelled();
        // In a path, a plus is no space, and a segment of dots is a step.
        String encoded = URLEncoder.encode(text, UTF_8).replace("+", "%20").replace(".", "%2E");
        Future<HttpResponse<Void>> response = client.sendAsync(
                HttpRequest.newBuilder(URI.create(url.template().replace(HOLE, encoded)))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArrayConsumer(chunk ->
                        chunk.filter(bytes -> body.size() < BODY_BYTES_KEPT).ifPresent(body::writeBytes)));
        try {
            return await(response, text);
        } finally {
            response.cancel(true);
            nextRequestNanos = System.nanoTime() + url.pause().toNanos();
        }
    }

    private HttpResponse<Void> await(Future<HttpResponse<Void>> response, String text) throws SystemFailure {
        for (long ticks = launch.answerTimeout().dividedBy(TICK); ticks >= 0; ticks--) {
            try {
                return response.get(TICK.toMillis(), MILLISECONDS);
            } catch (TimeoutException e) {
                checkCancelled();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException e) {
                String why =
                        e.getCause() instanceof ConnectException ? "No connection could be made." : "" + e.getCause();
                throw failure(Kind.EXIT, "could not be asked about " + Quotes.asked(text) + ". " + why);
            }
        }
        Time waited = Time.of(launch.answerTimeout().toMillis(), Unit.MILLISECONDS);
        throw failure(Kind.HANG, "hung for " + waited + " while answering " + Quotes.asked(text) + ".");
    }

    private void checkCancelled() {
        if (launch.cancellation().requested() || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private SystemFailure failure(Kind kind, String predicate) {
        return new SystemFailure(kind, "The service at " + host + " " + predicate);
    }
}
