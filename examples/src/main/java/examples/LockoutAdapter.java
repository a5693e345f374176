package examples;

import dev.surmise.api.Input;

/** A plain class that reads the system clock itself. */
public class LockoutAdapter {
    private final Lockout account = new Lockout("sesame");

    @Input
    public Lockout.Result right() {
        return account.logIn("sesame");
    }

    @Input
    public Lockout.Result wrong() {
        return account.logIn("barley");
    }
}
