package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class UppaalTest {
    private static final String BELL = """
            <template><name>Bell</name><location id="a"/><location id="b"><urgent/></location><init ref="a"/>
            <transition><source ref="a"/><target ref="b"/><label kind="synchronisation">push!</label></transition>
            <transition><source ref="b"/><target ref="a"/><label kind="synchronisation">ring!</label></transition>
            </template>""";

    private final Terminal terminal;

    UppaalTest(@TempDir Path folder) {
        terminal = new Terminal(folder);
    }

    @Test
    void convertsToXmlAndBack() throws IOException {
        terminal.write("Lamp.surmise", Terminal.LAMP);
        terminal.run("convert", "Lamp.surmise", "lamp.xml").exits(0).says("comments, which UPPAAL XML cannot hold");
        assertEquals(
                "", terminal.run("convert", "lamp.xml", "back.json").exits(0).err());
        terminal.run("convert", "Lamp.surmise", "lamp.json").exits(0);
        assertEquals(terminal.read("lamp.json"), terminal.read("back.json"));
    }

    @Test
    void anAutomatonThatComesBackLeavesTheRestOfItsSpec() throws IOException {
        String spec = Terminal.LAMP.replace("  }\n}", "  }\n\n  scenario \"lights\" { press? on! }\n}")
                + "\nregex Digits = /\\d+/ {}\n";
        for (String other : new String[] {"lamp.xml", "lamp.json"}) {
            terminal.write("Lamp.surmise", spec);
            terminal.run("convert", "Lamp.surmise", other).exits(0);
            terminal.write("Lamp.surmise", spec.replace("5s", "7s"));

            terminal.run("convert", other, "Lamp.surmise").exits(0).says("kept the rest");

            assertEquals(
                    spec.replaceAll(" +", " "), terminal.read("Lamp.surmise").replaceAll(" +", " "));
        }
    }

    @Test
    void aSpecThatCannotTakeItsAutomatonBackIsUnchanged() throws IOException {
        terminal.write("Lamp.surmise", Terminal.LAMP);
        terminal.run("convert", "Lamp.surmise", "lamp.xml").exits(0);
        String faulty = Terminal.LAMP.replace("-> Dark", "-> Drak");
        terminal.write("Lamp.surmise", faulty);

        terminal.run("convert", "lamp.xml", "Lamp.surmise").exits(2).says("Lamp.surmise is unchanged");

        assertEquals(faulty, terminal.read("Lamp.surmise"));
    }

    @Test
    void asksForTheTemplateAndItsInputs() throws IOException {
        terminal.write(
                "in.xml",
                "<nta><declaration>chan push, ring;</declaration>\n" + BELL + BELL.replace("Bell", "Gong") + "</nta>");
        terminal.run("convert", "in.xml", "out.surmise").exits(2).says("one of: Bell, Gong.");
        terminal.run("convert", "in.xml", "out.surmise", "--automaton=Bell")
                .exits(2)
                .says("in.xml:3:1: error: The edge push! in a")
                .says("--inputs");
        assertFalse(terminal.has("out.surmise"));
        terminal.run("convert", "in.xml", "out.surmise", "--automaton=Gong", "--inputs=push")
                .exits(0);
        assertEquals("""
                automaton Gong {
                  inputs push
                  outputs ring

                  initial location a { push? / ring! -> a }
                }
                """, terminal.read("out.surmise"));
        terminal.run("convert", "out.surmise", "out.json", "--inputs=push")
                .exits(2)
                .says("only for");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void learnsIntoXml() throws IOException {
        terminal.addLamp("lamp.sh");
        terminal.write("Lamp.surmise", Terminal.LAMP);
        terminal.run("learn", "Lamp.surmise", "--out=lamp.xml").exits(0);
        terminal.run("diff", "Lamp.surmise", "lamp.xml").exits(0);
    }
}
