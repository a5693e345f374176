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
