package dev.surmise.ui.editor;

import dev.surmise.ui.SpecEditors;
import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.ui.IWorkbenchPart;

/** Tells plugin.xml whether a part edits a specification, in the workspace or outside it. */
public final class SpecificationTester extends PropertyTester {
    @Override
    public boolean test(Object receiver, String property, Object[] arguments, Object expected) {
        return SpecEditors.of((IWorkbenchPart) receiver).isPresent();
    }
}
