package examples;

import dev.surmise.api.Input;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.time.Duration;

/** A resilience4j rate limiter, which allows two calls in each second since it was made. */
public class LimiterAdapter {
    private final RateLimiter limiter = RateLimiter.of(
            "backend",
            RateLimiterConfig.custom()
                    .limitForPeriod(2)
                    .limitRefreshPeriod(Duration.ofSeconds(1))
                    .timeoutDuration(Duration.ZERO)
                    .build());

    @Input
    public boolean call() {
        return limiter.acquirePermission();
    }
}
