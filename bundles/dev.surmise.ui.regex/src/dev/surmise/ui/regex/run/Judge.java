package dev.surmise.ui.regex.run;

import java.util.Map;
import org.eclipse.jdt.core.IJavaProject;

/** Who says which strings are right, besides the examples. */
public sealed interface Judge {
    /** A method on a project's class path, written {@code com.acme.Versions#isValid}. */
    record Method(IJavaProject project, String reference) implements Judge {}

    /** The user, who is not asked again for the earlier answers. */
    record Person(Map<String, Boolean> earlier) implements Judge {
        public Person {
            earlier = Map.copyOf(earlier);
        }
    }

    record Nobody() implements Judge {}
}
