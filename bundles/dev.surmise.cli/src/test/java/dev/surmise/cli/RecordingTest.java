package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    private static final String PROTOCOL = """
            automaton Tokens {
              inputs hasMoreTokens_true, hasMoreTokens_false, nextToken
              initial location Unknown {
                hasMoreTokens_true? -> Ready
                hasMoreTokens_false? -> Done
              }
              location Ready { nextToken? -> Unknown }
              accepting location Done {}
            }
            """;

    private final Terminal terminal;

    RecordingTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("Tokens.surmise", PROTOCOL);
        Path source = terminal.write("Demo.java", """
                class Demo {
                  public static void main(String[] args) {
                    System.out.println("Hello " + System.getProperty("name"));
                    var tokens = new java.util.StringTokenizer("a b");
                    while (tokens.hasMoreTokens()) {
                      tokens.nextToken();
                      if (args[0].equals("hasty")) tokens.nextToken();
                      if (args[0].equals("crash")) System.exit(7);
                    }
                    try { tokens.nextToken(); } catch (RuntimeException e) { tokens.countTokens(); }
                  }
                }
                """);
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()));
    }

    private Terminal.Result run(String command, String more) {
        return terminal.run((command + " --record java.util.StringTokenizer --classpath . --exclude count* " + more)
                .split(" ", -1));
    }

    @Test
    void theManualShowsTheMailersProtocolWhichItsTestsThenFollow() throws IOException {
        Terminal examples = new Terminal(Terminal.ROOT.resolve("examples"));
        String page = ManualTest.page("recording.md");
        String saved = terminal.folder().resolve("calls.traces").toString();

        String model = examples.run(
                        "infer",
                        "--record",
                        "examples.Mailer",
                        "--tests",
                        "examples.MailerTest",
                        "--save-traces",
                        saved)
                .exits(0)
                .says(ManualTest.block(page, "text"))
                .out();

        assertEquals(ManualTest.block(page, "surmise"), model.substring(model.indexOf("automaton Mailer")));
        assertEquals(
                model, terminal.run("infer", saved, "--name", "Mailer").exits(0).out());
        String spec = terminal.write("Mailer.surmise", model).toString();
        examples.run("check", spec, "--record", "examples.Mailer", "--tests")
                .exits(0)
                .says("Mailer agrees with all 12 traces");
    }

    @Test
    void inferStillWritesAMachineAfterACrash() {
        run("infer", "--main Demo --arg crash")
                .exits(4)
                .prints("automaton StringTokenizer")
                .prints("nextToken?");
        run("infer", "--tests A B").exits(2).says("put commas between the names of tests");
    }

    @Test
    void checkNamesTheSourceLineThatBreaksTheProtocol() {
        run("check Tokens.surmise", "--main Demo --arg hasty")
                .exits(1)
                .prints("Demo.java:7: 'nextToken' is not allowed in Unknown");
    }

    @Test
    void savedTracesMeanWhatTheRecordingDid() throws IOException {
        String verdict = "Tokens agrees with";
        run("check Tokens.surmise", "--main Demo --arg calm --save-traces calls.traces")
                .exits(0)
                .says(verdict);

        terminal.run("check", "Tokens.surmise", "--traces", "calls.traces")
                .exits(0)
                .says(verdict);
        terminal.write("Lax.surmise", PROTOCOL.replace("Done {}", "Done { nextToken? -> Done }"));
        terminal.run("check", "Lax.surmise", "--traces", "calls.traces")
                .exits(1)
                .prints("'nextToken' failed, although Done allows it.");
    }

    @Test
    void aCrashFailsTheCheckWithoutBlamingTheTraceThatItCutShort() {
        Terminal.Result result =
                run("check Tokens.surmise", "--main Demo --arg crash").exits(4).says("Demo exited with code 7.");

        assertEquals("", result.out());
    }

    @Test
    void passesOptionsToTheJvmAndShowsItsOutput() {
        run("check Tokens.surmise", "--main Demo --arg calm --jvm-arg=-Dname=you --show-output")
                .exits(0)
                .says("Hello you");
        run("check Tokens.surmise", "--main Demo --jvm-arg=-Xnonsense")
                .exits(4)
                .says("Unrecognized option: -Xnonsense");
    }

    @Test
    void refusesOptionsThatDoNotFit() throws IOException {
        run("check Tokens.surmise", "--main Demo --tests").exits(2).says("Give either --main CLASS or --tests.");
        run("check Tokens.surmise", "--tests --arg a").exits(2).says("--arg is for --main.");
        run("check Tokens.surmise", "--tests").exits(2).says("There is no JUnit on the class path");
        run("check Tokens.surmise", "--tests --traces a.csv").exits(2).says("--record makes its own traces.");
        run("check Tokens.surmise", "--main Demo --save-traces Tokens.surmise")
                .exits(2)
                .says("must end in .traces");
        terminal.run("check", "Tokens.surmise", "--tests").exits(2).says("with --record CLASS.");
        assertEquals(PROTOCOL, terminal.read("Tokens.surmise"));
    }
}
