package dev.surmise.ui.wizard;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/** What the user chose the last time for one log, class or specification. It is kept with the workspace. */
public final class Memory {
    private final IDialogSettings all = PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(Memory.class))
            .getDialogSettings();
    private final String subject;
    private final String fallback;

    public Memory(String subject) {
        this(subject, subject);
    }

    private Memory(String subject, String fallback) {
        this.subject = subject;
        this.fallback = fallback;
    }

    /** One that starts with this one's choices, but keeps its own apart. */
    public Memory branch(String purpose) {
        return new Memory(subject + " " + purpose, subject);
    }

    public static Memory of(IResource resource) {
        return new Memory(resource.getFullPath().toString());
    }

    public Optional<String> get(String key) {
        return section().map(it -> it.get(key)).filter(it -> !it.isEmpty());
    }

    public List<String> list(String key) {
        return section().map(it -> it.getArray(key)).map(List::of).orElse(List.of());
    }

    private Optional<IDialogSettings> section() {
        return Optional.ofNullable(all.getSection(subject)).or(() -> Optional.ofNullable(all.getSection(fallback)));
    }

    public void put(String key, String value) {
        DialogSettings.getOrCreateSection(all, subject).put(key, value);
    }

    public void put(String key, List<String> values) {
        DialogSettings.getOrCreateSection(all, subject).put(key, values.toArray(String[]::new));
    }
}
