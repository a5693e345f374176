package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.surmise.contracts.ContractFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code surmise contracts} settles before the work. A run that is cancelled from the start does no more. */
class ContractsInputTest {
    private final Terminal terminal;

    ContractsInputTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder, 0, () -> true);
        terminal.write("src/shop/Cart.java", "package shop; class Cart { void add() {} static class Item {} }");
        WrittenTests.compile(folder.resolve("src"), folder.resolve("classes"));
    }

    private Terminal.Result contracts(String line) {
        return terminal.run(("contracts --classpath classes " + line).split(" "));
    }

    @Test
    void theNamesOfOneClassMakeOneTask() throws Refusal {
        List<ClassChoice> named = List.of(
                ClassChoice.parse("shop.Cart.Item#add(int, Object)"),
                ClassChoice.parse("java.util.AbstractMap.SimpleEntry#getKey"),
                ClassChoice.parse("shop.Cart$Item#clear,put(int[],String)"),
                ClassChoice.parse("java.util.AbstractMap$SimpleEntry"));
        assertEquals(
                List.of(
                        new ClassChoice("shop.Cart$Item", List.of("add(int,Object)", "clear", "put(int[],String)")),
                        new ClassChoice("java.util.AbstractMap$SimpleEntry", List.of())),
                ClassChoice.resolve(named, List.of(terminal.folder().resolve("classes"))));
    }

    @Test
    void onlyAClassOfTheJdkNeedsNoProject() {
        terminal.run("contracts", "java.util.TreeMap").exits(3).says("java.util.TreeMap: No contracts");
        terminal.run("contracts", "java.util.TreeMop").exits(2).says("The JDK has no class 'java.util.TreeMop'.");
        terminal.run("contracts", "shop.Cart").exits(2).says("no Maven or Gradle project");
    }

    @Test
    void badInputIsRefused() throws IOException {
        contracts("Cart").exits(2).says("Did you mean shop.Cart?");
        contracts("shop").exits(2).says("shop is a package. Name its classes, such as shop.Cart.");
        contracts("shop.Cart#").exits(2).says("Expected a method");
        contracts("shop.Cart --trust add(int,clear").exits(2).says("but found 'add(int,clear'");
        contracts("shop.Cart --force").exits(2).says("only for --out");
        contracts("shop.Cart --report r.html").exits(2).says("must end in .json.");
        contracts("shop.Cart --train no/cart.network").exits(2).says("Its folder does not exist");
        contracts("shop.Cart --train r.json --report r.json").exits(2).says("Another argument names this file");
        contracts("shop.Cart shop.Cart.Item --train n").exits(2).says("A network is for one class");
        contracts("shop.Cart --train n --network n").exits(2).says("Give either --train");
        contracts("shop.Cart --network n").exits(2).says("--network needs --trust");
        contracts("shop.Cart --trust add --network n").exits(2).says("n: error: Cannot read this file.");
    }

    @Test
    void existingFilesNeedForceUnlessTheyAreTheSameSupport() throws IOException {
        terminal.write("out/surmise/Checks.java", ContractFiles.support().text().replace("\n", "\r\n"));
        contracts("shop.Cart --out out").exits(3);
        terminal.write("out/surmise/Checks.java", "mine");
        terminal.write("out/shop/CartBreachTest.java", "mine");
        contracts("shop.Cart --out out")
                .exits(2)
                .says("CartBreachTest.java: error: The file exists.")
                .says("Checks.java: error: The file exists.");
    }

    @Test
    void aRunThatIsStoppedWithoutAResultReplacesOnlyTheReport() throws IOException {
        terminal.write("out/shop/CartContracts.java", "mine");
        terminal.write("cart.network", "mine");
        contracts("shop.Cart --out out --force --train cart.network --report r.json")
                .exits(3)
                .says("stopped early")
                .says("Wrote r.json");
        assertEquals("mine", terminal.read("out/shop/CartContracts.java"));
        assertEquals("mine", terminal.read("cart.network"));
        assertFalse(terminal.has("out/surmise"));
    }
}
