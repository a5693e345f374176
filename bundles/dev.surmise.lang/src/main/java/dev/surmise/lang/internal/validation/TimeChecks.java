package dev.surmise.lang.internal.validation;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.SyntaxPackage.Literals;
import dev.surmise.lang.internal.syntax.SystemDecl;
import dev.surmise.lang.internal.syntax.TimeLiteral;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;
import org.jspecify.annotations.Nullable;

/** Times can be read, and those of one automaton can be compared. */
public class TimeChecks extends Checks {
    private static final Pattern NUMBER_AND_WORD = Pattern.compile("\\d+(?:\\.\\d+)?(\\p{L}+)");

    /** Whether times must have a unit, and a sentence that says why. */
    private record Demand(boolean physical, String reason) {}

    @Check
    public void timeIsReadable(TimeLiteral time) {
        if (time.getText() == null || valueOf(time).isPresent()) {
            return;
        }
        Matcher parts = NUMBER_AND_WORD.matcher(time.getText());
        if (parts.matches() && Unit.of(parts.group(1)).isEmpty()) {
            error(unknownUnit(parts.group(1)), Literals.TIME_LITERAL__TEXT, Codes.UNKNOWN_UNIT);
        } else {
            error(
                    Names.show(time.getText()) + " is not a time. Write one number, of up to 30 digits on each side"
                            + " of the point, and at most one unit: 90s, 1.5min or 27.",
                    Literals.TIME_LITERAL__TEXT,
                    Codes.BAD_TIME);
        }
    }

    @Check
    public void unitIsKnown(SystemDecl system) {
        if (system.getUnit() != null && Unit.of(system.getUnit()).orElse(Unit.NONE) == Unit.NONE) {
            error(unknownUnit(system.getUnit()), Literals.SYSTEM_DECL__UNIT, Codes.UNKNOWN_UNIT);
        }
    }

    @Check
    public void timesFitEachOther(AutomatonDecl automaton) {
        List<TimeLiteral> times = EcoreUtil2.getAllContentsOfType(automaton, TimeLiteral.class).stream()
                .filter(time -> valueOf(time).filter(it -> !it.isZero()).isPresent())
                .sorted(Comparator.comparingInt(
                        time -> NodeModelUtils.getNode(time).getOffset()))
                .toList();
        if (times.isEmpty()) {
            return;
        }
        Demand demand = automaton.getSystems().isEmpty()
                ? demandOf(times.get(0))
                : demandOf(automaton.getSystems().get(0));
        for (TimeLiteral time : times) {
            if (isPhysical(time) != demand.physical()) {
                error(
                        time.getText()
                                + (demand.physical() ? " has no unit, but " : " has a unit, but ")
                                + demand.reason(),
                        time,
                        Literals.TIME_LITERAL__TEXT,
                        Codes.MIXED_UNITS);
            }
        }
    }

    static Optional<Time> valueOf(@Nullable TimeLiteral time) {
        return Optional.ofNullable(time).map(TimeLiteral::getText).flatMap(Time::parse);
    }

    private static Demand demandOf(SystemDecl system) {
        if (!system.getSegments().isEmpty()) {
            return new Demand(true, "a Java system runs in real units. Add one of " + Unit.symbols() + ".");
        }
        boolean command = system.getAddress() == null;
        String subject = command ? "the command" : "the connection";
        return system.getUnit() == null
                ? new Demand(
                        false,
                        subject + " has none. Name the unit it counts in, as in: " + (command ? "command" : "connect")
                                + " \"...\" unit s")
                : new Demand(true, subject + " has one. Add one of " + Unit.symbols() + ".");
    }

    private static Demand demandOf(TimeLiteral first) {
        boolean physical = isPhysical(first);
        return new Demand(
                physical,
                first.getText() + " in line " + lineOf(first) + (physical ? " has one." : " has none.")
                        + " Give all times of an automaton a unit, or none.");
    }

    private static boolean isPhysical(TimeLiteral time) {
        return valueOf(time).orElseThrow().physical();
    }

    private static String unknownUnit(String symbol) {
        return "There is no unit " + Names.show(symbol) + ". Use one of " + Unit.symbols() + ".";
    }
}
