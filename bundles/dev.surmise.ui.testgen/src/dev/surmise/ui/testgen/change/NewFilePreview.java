package dev.surmise.ui.testgen.change;

import dev.surmise.ui.change.NewFileChange;
import org.eclipse.jdt.ui.PreferenceConstants;
import org.eclipse.jdt.ui.text.IJavaPartitions;
import org.eclipse.jdt.ui.text.JavaSourceViewerConfiguration;
import org.eclipse.jdt.ui.text.JavaTextTools;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.ltk.ui.refactoring.ChangePreviewViewerInput;
import org.eclipse.ltk.ui.refactoring.IChangePreviewViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.texteditor.AbstractTextEditor;

/** Shows a new Java file in the preview, coloured as in the editor. */
public final class NewFilePreview implements IChangePreviewViewer {
    private JavaTextTools tools;
    private SourceViewer viewer;

    @Override
    public void createControl(Composite parent) {
        viewer = new SourceViewer(parent, null, SWT.H_SCROLL | SWT.V_SCROLL | SWT.BORDER);
        tools = new JavaTextTools(PreferenceConstants.getPreferenceStore());
        viewer.getControl().addDisposeListener(event -> tools.dispose());
        viewer.setEditable(false);
        viewer.getTextWidget().setFont(JFaceResources.getFont(PreferenceConstants.EDITOR_TEXT_FONT));
        useEditorBackground();
        viewer.configure(new JavaSourceViewerConfiguration(
                tools.getColorManager(),
                PreferenceConstants.getPreferenceStore(),
                null,
                IJavaPartitions.JAVA_PARTITIONING));
    }

    @Override
    public Control getControl() {
        return viewer.getControl();
    }

    @Override
    public void setInput(ChangePreviewViewerInput input) {
        IDocument document = new Document(((NewFileChange) input.getChange()).text());
        tools.setupJavaDocumentPartitioner(document, IJavaPartitions.JAVA_PARTITIONING);
        viewer.setDocument(document);
    }

    /** The editor's colours of a dark theme cannot be read on white. */
    private void useEditorBackground() {
        IPreferenceStore editors = EditorsUI.getPreferenceStore();
        if (!editors.getBoolean(AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND_SYSTEM_DEFAULT)) {
            RGB background = PreferenceConverter.getColor(editors, AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND);
            viewer.getTextWidget().setBackground(new Color(background));
        }
    }
}
