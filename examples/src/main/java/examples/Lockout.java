package examples;

/** Locks an account for five minutes after three wrong passwords in a row. It knows nothing of Surmise. */
public class Lockout {
    private static final int TRIES = 3;
    private static final long LOCK_MILLIS = 5 * 60 * 1000;

    public enum Result {
        WELCOME,
        DENIED,
        LOCKED
    }

    private final String password;
    private int failures;
    private long lockedUntil;

    public Lockout(String password) {
        this.password = password;
    }

    public Result logIn(String attempt) {
        if (System.currentTimeMillis() < lockedUntil) {
            return Result.LOCKED;
        }
        if (attempt.equals(password)) {
            failures = 0;
            return Result.WELCOME;
        }
        if (++failures < TRIES) {
            return Result.DENIED;
        }
        failures = 0;
        lockedUntil = System.currentTimeMillis() + LOCK_MILLIS;
        return Result.LOCKED;
    }
}
