package dev.surmise.ui.tests.help;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.HelpPage;
import dev.surmise.ui.tests.Controls;
import dev.surmise.ui.tests.HelpKey;
import dev.surmise.ui.tests.Workbench;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.ui.ILaunchConfigurationTabGroup;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.help.HelpSystem;
import org.eclipse.help.IContext;
import org.eclipse.help.IToc;
import org.eclipse.help.ITopic;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.views.IViewDescriptor;
import org.junit.jupiter.api.Test;

/** F1 in dialogs is pressed by {@link Workbench}, in every test that opens one. */
class HelpTest extends Workbench {
    private static final Pattern LINK = Pattern.compile("<(?:a|img|link) [^>]*(?:href|src)=\"([^\":]*)\"");

    @Test
    void everyContextLeadsStraightToAPage() throws IOException {
        for (HelpPage help : HelpPage.values()) {
            IContext context = HelpSystem.getContext(help.contextId());
            assertNotNull(context, help.contextId());
            assertNull(context.getText(), "A description would be shown in place of the page");
            assertEquals(1, context.getRelatedTopics().length, help.contextId());
            read(context.getRelatedTopics()[0].getHref());
        }
    }

    @Test
    void everyTopicLinkAndPictureIsInTheBundle() throws IOException {
        IToc book = Stream.of(HelpSystem.getTocs())
                .filter(it -> it.getLabel().equals("Surmise"))
                .findFirst()
                .orElseThrow();
        Deque<String> open = new ArrayDeque<>(List.of(book.getTopic(null).getHref()));
        Stream.of(book.getTopics()).flatMap(HelpTest::hrefs).forEach(open::add);
        assertTrue(open.contains(HelpKey.DOCS + "eclipse.html#learn"), open::toString);

        Set<String> seen = new HashSet<>();
        while (!open.isEmpty()) {
            String href = open.pop();
            if (seen.add(href)) {
                LINK.matcher(read(href))
                        .results()
                        .forEach(link ->
                                open.add(URI.create(href).resolve(link.group(1)).toString()));
            }
        }
        assertTrue(seen.contains(HelpKey.DOCS + "eclipse.png"));
        assertTrue(seen.contains("/dev.surmise.ui.help/html/examples/src/main/java/examples/Lockout.java.html"));
    }

    @Test
    void eachViewOpensItsPage() throws CoreException {
        Map<String, List<String>> opened = new TreeMap<>();
        for (IViewDescriptor view : PlatformUI.getWorkbench().getViewRegistry().getViews()) {
            if (view.getId().startsWith("dev.surmise.")) {
                IViewPart part = page.showView(view.getId());
                Control area = (Control) part.getSite().getService(MPart.class).getWidget();
                opened.put(
                        view.getLabel(),
                        Controls.within(area, Control.class)
                                .flatMap(control -> HelpKey.press(control).stream())
                                .map(href -> href.replace(HelpKey.DOCS, ""))
                                .distinct()
                                .toList());
            }
        }
        Stream.of(page.getViewReferences())
                .filter(view -> view.getId().startsWith("dev.surmise."))
                .forEach(page::hideView);
        assertEquals(
                Map.of(
                        "Behaviour", List.of("diff.html#in-eclipse"),
                        "Contracts", List.of("contracts-in-eclipse.html#the-contracts-view"),
                        "Diagram", List.of("diagram.html"),
                        "Generated Tests", List.of("tests-in-eclipse.html#the-generated-tests-view"),
                        "Learning", List.of("eclipse.html#learn")),
                opened);
    }

    @Test
    void theEditorOpensItsPage() throws CoreException {
        Control text = open(file("A.surmise", "")).getAdapter(ITextViewer.class).getTextWidget();
        await("the editor's help", () -> HelpKey.press(text).equals(List.of(HelpKey.DOCS + "editor.html")));
    }

    @Test
    void eachLaunchOpensItsPage() throws CoreException {
        Map<String, List<String>> opened = new TreeMap<>();
        Shell shell = new Shell();
        for (IConfigurationElement element : Platform.getExtensionRegistry()
                .getConfigurationElementsFor("org.eclipse.debug.ui.launchConfigurationTabGroups")) {
            if (element.getContributor().getName().startsWith("dev.surmise.")) {
                var tabs = (ILaunchConfigurationTabGroup) element.createExecutableExtension("class");
                tabs.createTabs(null, "run");
                tabs.getTabs()[0].createControl(shell);
                opened.put(element.getContributor().getName(), HelpKey.press(tabs.getTabs()[0].getControl()));
            }
        }
        shell.dispose();
        assertEquals(
                Map.of(
                        "dev.surmise.ui.check", List.of(HelpKey.DOCS + "checking.html#in-eclipse"),
                        "dev.surmise.ui.learning", List.of(HelpKey.DOCS + "eclipse.html#learn")),
                opened);
    }

    private static Stream<String> hrefs(ITopic topic) {
        return Stream.concat(
                Stream.of(topic.getHref()), Stream.of(topic.getSubtopics()).flatMap(HelpTest::hrefs));
    }

    /** Fails if the file or its anchor is missing. */
    private static String read(String href) throws IOException {
        URI uri = URI.create(href);
        try (InputStream content =
                URI.create("platform:/plugin" + uri.getRawPath()).toURL().openStream()) {
            String text = new String(content.readAllBytes(), StandardCharsets.UTF_8);
            assertTrue(uri.getFragment() == null || text.contains(" id=\"" + uri.getFragment() + "\""), href);
            return text;
        }
    }
}
