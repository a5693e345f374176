package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.ui.regex.request.Judge;
import dev.surmise.worker.OracleSource;
import java.util.Optional;
import java.util.stream.Stream;

/** The oracles that one line of text names. */
enum OracleKind {
    METHOD(
            "a Java method",
            "com.acme.Versions#isValid",
            "The method accepts a string by returning true or, if it is not boolean, by not throwing."),
    EXPRESSION(
            "a Java expression",
            "new java.math.BigInteger(s)",
            "The expression accepts the string s by being true or, if it is not boolean, by not throwing."),
    REGEX("another regex", "[0-9]+", "The repaired regex will accept the same strings."),
    COMMAND("a command", "python3 oracle.py", "The command reads one JSON string a line, and answers true or false."),
    URL("a URL", "http://localhost:8080/check?code={}", "Each string is sent in place of {}.");

    final String label;
    final String sample;
    final String explanation;

    OracleKind(String label, String sample, String explanation) {
        this.label = label;
        this.sample = sample;
        this.explanation = explanation;
    }

    static Optional<OracleKind> of(Judge judge) {
        return Stream.of(values()).filter(kind -> kind.text(judge).isPresent()).findFirst();
    }

    /** Empty if the judge is of another kind. */
    Optional<String> text(Judge judge) {
        OracleSource source = judge instanceof Judge.External external ? external.source() : null;
        return Optional.ofNullable(
                switch (this) {
                    case METHOD -> source instanceof OracleSource.Method method ? method.reference() : null;
                    case EXPRESSION -> source instanceof OracleSource.Expression expression ? expression.text() : null;
                    case REGEX ->
                        judge instanceof Judge.OtherRegex other ? other.regex().pattern() : null;
                    case COMMAND -> source instanceof OracleSource.Command command ? command.line() : null;
                    case URL -> source instanceof OracleSource.Url url ? url.template() : null;
                });
    }

    Judge judge(String text, Mode mode) {
        return switch (this) {
            case METHOD -> new Judge.External(new OracleSource.Method(text.strip()));
            case EXPRESSION -> new Judge.External(new OracleSource.Expression(text));
            case REGEX -> new Judge.OtherRegex(new Regex(text, mode));
            case COMMAND -> new Judge.External(new OracleSource.Command(text));
            case URL -> new Judge.External(new OracleSource.Url(text.strip(), OracleSource.Url.DEFAULT_PAUSE));
        };
    }
}
