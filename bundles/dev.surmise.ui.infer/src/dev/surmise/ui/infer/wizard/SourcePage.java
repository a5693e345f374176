package dev.surmise.ui.infer.wizard;

import dev.surmise.ui.infer.source.TraceSupplier;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import org.eclipse.core.runtime.IPath;

/** The page that says where the traces come from. */
abstract class SourcePage extends FormPage {
    SourcePage(String title, String prompt) {
        super(title, prompt);
    }

    abstract Memory memory();

    /** The file to propose for the result. */
    abstract IPath proposal();

    /** Asks to save the editors that the traces depend on. False if the user has cancelled. */
    abstract boolean saveEditors();

    /** Only for a page that is complete. */
    abstract TraceSupplier source();
}
