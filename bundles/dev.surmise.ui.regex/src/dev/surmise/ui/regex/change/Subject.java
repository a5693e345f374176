package dev.surmise.ui.regex.change;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.ui.regex.request.Judge;
import dev.surmise.ui.regex.request.RepairRequest;
import dev.surmise.ui.regex.source.Call;
import dev.surmise.ui.regex.source.RegexFinder;
import dev.surmise.ui.regex.source.RegexSite;
import dev.surmise.worker.OracleSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;

/**
 * The regex under repair, and its file.
 *
 * @param site empty if the file is not Java
 */
public record Subject(IFile file, RepairRequest request, Optional<RegexSite> site) {
    public static Subject of(RegexSite site) {
        RepairRequest request = new RepairRequest(
                new Regex(site.pattern(), site.mode().orElse(Mode.MATCHES)),
                new Judge.External(new OracleSource.Method("")),
                Map.of(),
                List.of(),
                pattern -> RegexFinder.findAgain(site).editTo(pattern));
        return new Subject((IFile) site.unit().getResource(), request, Optional.of(site));
    }

    public String pattern() {
        return request.regex().pattern();
    }

    public Call call() {
        return site.map(RegexSite::call).orElseGet(Call.Match::new);
    }

    /** Where an oracle runs. */
    public IContainer folder() {
        return site.isPresent() ? file.getProject() : file.getParent();
    }
}
