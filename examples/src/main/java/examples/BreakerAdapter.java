package examples;

import dev.surmise.api.Input;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A resilience4j circuit breaker. A call shows the state that it leaves, or the exception that refuses it. */
public class BreakerAdapter {
    private final CircuitBreaker breaker = CircuitBreaker.of(
            "backend",
            CircuitBreakerConfig.custom()
                    .slidingWindowSize(2)
                    .failureRateThreshold(100)
                    .waitDurationInOpenState(Duration.ofSeconds(30))
                    .permittedNumberOfCallsInHalfOpenState(1)
                    .build());

    @Input
    public CircuitBreaker.State succeed() {
        breaker.acquirePermission();
        breaker.onSuccess(0, TimeUnit.SECONDS);
        return breaker.getState();
    }

    @Input
    public CircuitBreaker.State fail() {
        breaker.acquirePermission();
        breaker.onError(0, TimeUnit.SECONDS, new IOException());
        return breaker.getState();
    }
}
