package examples;

import java.util.ArrayList;
import java.util.List;

/** Sends mail over one connection. Its methods have an order, which Surmise infers from MailerTest. */
public final class Mailer implements AutoCloseable {
    private final List<String> outbox;
    private final List<String> recipients = new ArrayList<>();
    private String sender = "";
    private boolean connected;
    private boolean closed;
    private int sent;

    public Mailer(List<String> outbox) {
        this.outbox = outbox;
    }

    public void connect() {
        require(!connected && !closed, "A mailer connects only once.");
        connected = true;
    }

    public void from(String address) {
        require(connected && sender.isEmpty(), "No mail can be started now.");
        sender = checked(address);
    }

    public void to(String address) {
        require(connected && !sender.isEmpty(), "The sender comes first.");
        recipients.add(checked(address));
    }

    public void send(String text) {
        require(connected && !recipients.isEmpty(), "The mail has no recipient.");
        recipients.forEach(recipient -> outbox.add(sender + " to " + recipient + ": " + text));
        recipients.clear();
        sender = "";
        sent++;
    }

    public int sent() {
        return sent;
    }

    @Override
    public void close() {
        connected = false;
        closed = true;
    }

    private static String checked(String address) {
        if (!address.contains("@")) {
            throw new IllegalArgumentException("Not an address: " + address);
        }
        return address;
    }

    private static void require(boolean allowed, String message) {
        if (!allowed) {
            throw new IllegalStateException(message);
        }
    }
}
