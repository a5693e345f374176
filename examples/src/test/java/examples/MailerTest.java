package examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MailerTest {
    private final List<String> outbox = new ArrayList<>();
    private final Mailer mailer = new Mailer(outbox);

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "1, 3", "2, 1", "3, 2"})
    void sendsEachMailToEachRecipient(int mails, int recipients) {
        try (mailer) {
            mailer.connect();
            for (int mail = 0; mail < mails; mail++) {
                mailer.from("shop@example.org");
                for (int recipient = 0; recipient < recipients; recipient++) {
                    mailer.to("customer" + recipient + "@example.org");
                }
                mailer.send("Your order has shipped.");
            }
        }
        assertEquals(mails, mailer.sent());
        assertEquals(mails * recipients, outbox.size());
    }

    @Test
    void refusesStepsOutOfOrder() {
        assertThrows(IllegalStateException.class, () -> mailer.from("shop@example.org"));
        mailer.connect();
        assertThrows(IllegalStateException.class, mailer::connect);
        assertThrows(IllegalStateException.class, () -> mailer.to("customer@example.org"));
        mailer.from("shop@example.org");
        assertThrows(IllegalStateException.class, () -> mailer.send("Hello"));
        mailer.to("customer@example.org");
        mailer.send("Hello");
        mailer.close();
        assertThrows(IllegalStateException.class, mailer::connect);
        assertThrows(IllegalStateException.class, () -> mailer.from("shop@example.org"));
    }

    @Test
    void refusesWhatIsNoAddress() {
        try (mailer) {
            mailer.connect();
            assertThrows(IllegalArgumentException.class, () -> mailer.from("shop"));
        }
    }
}
