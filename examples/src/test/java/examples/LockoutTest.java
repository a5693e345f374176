package examples;

import dev.surmise.junit.Surmise;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class LockoutTest {
    @TestFactory
    Stream<DynamicNode> followsItsSpec() {
        return Surmise.check("LockoutRules.surmise");
    }
}
