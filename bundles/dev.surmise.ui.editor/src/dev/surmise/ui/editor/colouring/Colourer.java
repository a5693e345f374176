package dev.surmise.ui.editor.colouring;

import dev.surmise.lang.editing.Colouring;
import dev.surmise.ui.editor.text.Lexed;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;

/** Repaints what an edit has recoloured. A long stretch is painted piece by piece, so that keys get their turn. */
public final class Colourer extends PresentationReconciler {
    private static final int PIECE_LENGTH = 4_000;
    private static final String COLOUR = "dev.surmise.ui.editor.colour.";

    private final IThemeManager themes = PlatformUI.getWorkbench().getThemeManager();
    private final IPropertyChangeListener themeListener = this::themeChanged;
    private ITextViewer viewer;
    private Lexed painted;
    private Optional<Damage> waiting = Optional.empty();

    public Colourer() {
        setDamager(new AroundTheEdit(), IDocument.DEFAULT_CONTENT_TYPE);
    }

    @Override
    public void install(ITextViewer textViewer) {
        viewer = textViewer;
        themes.addPropertyChangeListener(themeListener);
        super.install(textViewer);
    }

    @Override
    public void uninstall() {
        themes.removePropertyChangeListener(themeListener);
        waiting = Optional.empty();
        super.uninstall();
    }

    @Override
    protected TextPresentation createPresentation(IRegion region, IDocument document) {
        Lexed now = Lexed.of(document);
        Damage damage = Damage.of(region, now.length());
        if (painted != null && painted != now) {
            Damage edited = Damage.between(painted, now).map(damage::and).orElse(damage);
            // The edit may have moved what still waits.
            waiting = waiting.map(edited::and);
            damage = edited;
        }
        painted = now;
        return firstPiece(damage);
    }

    private TextPresentation firstPiece(Damage damage) {
        int end = painted.length() - damage.tail();
        int from = Math.min(damage.head(), end);
        int to = Math.min(end, from + PIECE_LENGTH);
        if (to < end) {
            if (waiting.isEmpty()) {
                Display.getCurrent().timerExec(1, this::paintWaiting);
            }
            Damage rest = new Damage(to, damage.tail());
            waiting = Optional.of(waiting.map(rest::and).orElse(rest));
        }
        TextPresentation presentation = new TextPresentation(new Region(from, to - from), 100);
        presentation.setDefaultStyleRange(new StyleRange(from, to - from, null, null));
        for (Colouring.Run run : painted.runs()) {
            int start = Math.max(from, run.span().offset());
            int stop = Math.min(to, run.span().end());
            if (start < stop) {
                presentation.addStyleRange(styled(start, stop - start, run.style()));
            }
        }
        return presentation;
    }

    private void paintWaiting() {
        Optional<Damage> next = waiting;
        waiting = Optional.empty();
        if (next.isPresent() && viewer.getDocument() != null && Lexed.of(viewer.getDocument()) == painted) {
            viewer.changeTextPresentation(firstPiece(next.get()), false);
        }
    }

    private StyleRange styled(int offset, int length, Colouring.Style style) {
        Color colour = themes.getCurrentTheme()
                .getColorRegistry()
                .get(COLOUR + style.name().toLowerCase(Locale.ROOT));
        int font = switch (style) {
            case KEYWORD -> SWT.BOLD;
            case OUTPUT -> SWT.ITALIC;
            default -> SWT.NORMAL;
        };
        return new StyleRange(offset, length, colour, null, font);
    }

    private void themeChanged(PropertyChangeEvent event) {
        if (event.getProperty().startsWith(COLOUR) || event.getProperty().equals(IThemeManager.CHANGE_CURRENT_THEME)) {
            viewer.invalidateTextPresentation();
        }
    }

    /** Includes a character on each side, because Eclipse skips the repair of an empty region. */
    private static final class AroundTheEdit implements IPresentationDamager {
        @Override
        public void setDocument(IDocument document) {}

        @Override
        public IRegion getDamageRegion(ITypedRegion partition, DocumentEvent event, boolean repartitioned) {
            int from = Math.max(0, event.getOffset() - 1);
            int inserted = event.getText() == null ? 0 : event.getText().length();
            return new Region(from, Math.min(event.getDocument().getLength(), event.getOffset() + inserted + 1) - from);
        }
    }
}
