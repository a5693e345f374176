package dev.surmise.ui.regex.dialog;

import dev.surmise.ui.regex.change.Subject;
import dev.surmise.ui.regex.request.Judge;
import dev.surmise.ui.regex.request.RepairRequest;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.QualifiedName;

/** What the user has told the dialog about a regex. It lasts until Eclipse closes, so a stray Esc loses no answer. */
record Draft(Judge judge, List<Example> examples) {
    /** The draft that was left for the request, unless the file has asked for another oracle or examples since. */
    static Draft of(Subject subject) {
        try {
            if (subject.file().getSessionProperty(key(subject, subject.pattern())) instanceof Draft draft) {
                return draft;
            }
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
        return requested(subject.request());
    }

    void keep(Subject subject, String pattern) {
        if (!subject.file().exists()) {
            return;
        }
        try {
            subject.file().setSessionProperty(key(subject, pattern), this);
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
    }

    private static Draft requested(RepairRequest request) {
        return new Draft(request.judge(), Example.of(request.examples(), request.expectations()));
    }

    private static QualifiedName key(Subject subject, String pattern) {
        RepairRequest request = subject.request();
        return new QualifiedName(
                Draft.class.getName(),
                List.of(pattern, request.regex().mode(), subject.call(), requested(request))
                        .toString());
    }
}
