package dev.surmise.contracts.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.surmise.contracts.Breach;
import dev.surmise.contracts.Clause;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.Fault;
import dev.surmise.contracts.Harness;
import dev.surmise.contracts.MethodContract;
import dev.surmise.contracts.TrainedNetwork;
import dev.surmise.testgen.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContractReportTest {
    private static final Clause SIZE =
            new Clause("invariant size >= 0;", "", 900, List.of(new Fault("a.Stack", "pop", 12, "a call is left out")));
    private static final List<Clause> OF_POP = List.of(
            new Clause("ensures size == \\old(size) - 1;", "", 70, List.of()),
            new Clause("assignable size;", "", 80, List.of()));
    private static final Contracts STACK = new Contracts(
            "a.Stack",
            List.of(SIZE),
            List.of(
                    new MethodContract("a.Stack", "pop", "()I", "int pop()", OF_POP, 2000, 8, 7),
                    new MethodContract("a.Stack", "dump", "()V", "void dump()", List.of(), 1, 0, 0)),
            List.of(
                    new Breach(
                            "void drop()", List.of(SIZE.jml()), List.of("Stack stack = new Stack();", "stack.drop();")),
                    new Breach("void swap()", List.of(), List.of("new Stack().swap();"))),
            List.of(new TrainedNetwork("weights", List.of("The network accepts 99 of 100 valid objects."))),
            Harness.NONE,
            List.of(new Finding(Finding.Kind.STACK_OVERFLOW, "It said \033[2J\uD800.", "dump", "dump(int)")),
            false,
            List.of("A note\non two lines."));

    @Test
    void listsTheInvariantsAndEachMethodThatHasClauses() {
        assertEquals("""
                class a.Stack {
                    //@ invariant size >= 0;

                    //@ ensures size == \\old(size) - 1;
                    //@ assignable size;
                    int pop();
                }
                """, Listing.of(STACK));
        assertEquals("", Listing.of(STACK.keeping(clause -> false)));
    }

    @Test
    void reportsTheEvidenceAndKeepsControlCharactersFromTheTerminal() {
        assertEquals("""
                a.Stack: 1 invariant, and 2 clauses for 1 method. 2 breaches. 1 finding.
                  int pop(): withstood 2,000 calls, catches 7 of 8 faults
                  void dump(): no clause after 1 call
                  Breach in void drop():
                    Stack stack = new Stack();
                    stack.drop();
                    // Broken: invariant size >= 0;
                  Breach in void swap():
                    new Stack().swap();
                    // The network rejects the object, though no invariant is broken.
                  The network accepts 99 of 100 valid objects.
                  Stack overflow in dump(int): It said \uFFFD[2J\uFFFD.
                  The inference was stopped early, so contracts and breaches may be missing.
                  A note
                  on two lines.""", String.join("\n", ContractReport.lines(STACK)));
    }

    @Test
    void givesProgramsTheSupportAndTheFaultsOfEachClause() {
        JsonObject stack = JsonReport.of(List.of(STACK)).getAsJsonArray().get(0).getAsJsonObject();
        assertEquals(JsonParser.parseString("""
                [{"jml": "invariant size >= 0;", "support": 900,
                  "faults": [{"class": "a.Stack", "method": "pop", "line": 12, "change": "a call is left out"}]}]
                """), stack.get("invariants"));
        assertEquals(
                JsonParser.parseString("""
                {"class": "a.Stack", "name": "dump", "descriptor": "()V", "signature": "void dump()",
                 "calls": 1, "faults": 0, "faultsCaught": 0, "clauses": []}
                """), stack.getAsJsonArray("methods").get(1));
        assertEquals(
                JsonParser.parseString("""
                {"method": "void swap()", "broken": [], "statements": ["new Stack().swap();"]}
                """), stack.getAsJsonArray("breaches").get(1));
    }
}
