package dev.surmise.lang.internal.validation;

import dev.surmise.core.time.Time;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.SyntaxPackage.Literals;
import dev.surmise.lang.internal.syntax.SystemDecl;
import dev.surmise.worker.RealClock;
import dev.surmise.worker.SystemSource;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.xtext.validation.Check;

/** The {@code system} line names one thing that could be run. */
public class SystemChecks extends Checks {
    @Check
    public void atMostOneSystem(AutomatonDecl automaton) {
        automaton.getSystems().stream()
                .skip(1)
                .forEach(extra -> error(
                        "An automaton has one system, and line "
                                + lineOf(automaton.getSystems().get(0)) + " already names it.",
                        extra,
                        null,
                        Codes.DUPLICATE_SYSTEM));
    }

    @Check
    public void namesAClassOrACommand(SystemDecl system) {
        String className = String.join(".", system.getSegments());
        if (system.getCommand() != null && system.getCommand().isBlank()) {
            error("The command is empty.", Literals.SYSTEM_DECL__COMMAND, Codes.BAD_SYSTEM);
        } else if (!system.getSegments().isEmpty() && !isClassName(className)) {
            error(
                    Names.show(className)
                            + " is not the name of a Java class. To run a program, write: system command \"...\"",
                    Literals.SYSTEM_DECL__SEGMENTS,
                    0,
                    Codes.BAD_SYSTEM);
        }
    }

    @Check
    public void resolutionIsPositive(SystemDecl system) {
        if (TimeChecks.valueOf(system.getResolution()).filter(Time::isZero).isPresent()) {
            error(
                    "The resolution is the step of the system's clock, so it must be more than 0.",
                    Literals.SYSTEM_DECL__RESOLUTION,
                    Codes.ZERO_RESOLUTION);
        }
    }

    @Check
    public void addressIsHostAndPort(SystemDecl system) {
        Optional.ofNullable(system.getAddress())
                .flatMap(SystemSource.Connection::problemWith)
                .ifPresent(problem -> error(problem, Literals.SYSTEM_DECL__ADDRESS, Codes.BAD_SYSTEM));
    }

    @Check
    public void toleranceFits(SystemDecl system) {
        Optional<Time> tolerance = TimeChecks.valueOf(system.getTolerance());
        if (tolerance.isPresent() && !system.getSegments().isEmpty()) {
            error(
                    "A Java class runs on virtual time, which has no jitter.",
                    Literals.SYSTEM_DECL__TOLERANCE,
                    Codes.BAD_TOLERANCE);
            return;
        }
        boolean hasUnit = system.getUnit() != null;
        // Whether times go with the unit is for TimeChecks.
        tolerance
                .filter(it -> it.isZero() || it.physical() == hasUnit)
                .flatMap(it -> RealClock.problemWith(it, TimeChecks.valueOf(system.getResolution()), hasUnit))
                .ifPresent(problem -> error(problem, Literals.SYSTEM_DECL__TOLERANCE, Codes.BAD_TOLERANCE));
    }

    static boolean isClassName(String text) {
        return Stream.of(text.split("\\.", -1)).allMatch(SystemChecks::isJavaIdentifier);
    }

    static boolean isJavaIdentifier(String text) {
        return !text.isEmpty()
                && Character.isJavaIdentifierStart(text.codePointAt(0))
                && text.codePoints().allMatch(Character::isJavaIdentifierPart);
    }
}
