package examples;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.surmise.api.Input;
import java.time.Duration;

/**
 * One key in a Caffeine cache, whose entries expire ten minutes after they were written. The model also shows a
 * short cut of the library: a write within a second of the last does not renew the entry.
 */
public class CacheAdapter {
    private static final String KEY = "colour";

    public enum Colour {
        red,
        blue
    }

    private final Cache<String, Colour> cache =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(10)).build();

    @Input
    public void put(Colour colour) {
        cache.put(KEY, colour);
    }

    @Input
    public String get() {
        Colour colour = cache.getIfPresent(KEY);
        return colour == null ? "miss" : colour.name();
    }

    @Input
    public void invalidate() {
        cache.invalidate(KEY);
    }
}
