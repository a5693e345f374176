package dev.surmise.ui.infer.wizard;

import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFormat;
import dev.surmise.ui.Forms;
import dev.surmise.ui.infer.source.Glimpse;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The fields that say how a log is read. Only those that its format has are shown. */
final class ReadingFields {
    private static final String FORMAT = "format";
    private static final String GUESS = "Guess";

    private final Map<String, ColumnChoice> columns = new LinkedHashMap<>();
    private final Map<String, Text> texts = new LinkedHashMap<>();
    private final Combo format;
    private final Composite columnRows;
    private final ColumnChoice trace;
    private final ColumnChoice event;
    private final ColumnChoice detail;
    private final ColumnChoice label;
    private final Text regex;
    private final Text start;
    private final Text goodLabel;

    ReadingFields(Composite form, Runnable changed) {
        format = new Combo(FormPage.label(form, "F&ormat:"), SWT.READ_ONLY);
        Forms.wide().applyTo(format);
        format.add(GUESS);
        Stream.of(TraceFormat.values()).map(ReadingFields::name).forEach(format::add);
        format.addListener(SWT.Selection, it -> changed.run());

        columnRows = Forms.row(FormPage.label(form, "Columns:"), 4);
        trace = column("traceColumn", "&Trace:", true, changed);
        event = column("eventColumn", "&Event:", false, changed);
        label = column("labelColumn", "&Label:", true, changed);
        detail = column("detailColumn", "&Joined with:", false, changed);

        regex = FormPage.field(form, "&Regex:", "such as (?<trace>\\d+) (?<event>\\w+)");
        regex.setToolTipText("A Java regex with a group named event, and perhaps groups named trace and label");
        start = FormPage.field(form, "Trace &starts at:", "an event, if nothing else tells traces apart");
        goodLabel = FormPage.field(form, "&Good label:", "a usual one, such as ok, true or +");
        texts.putAll(Map.of("regex", regex, "start", start, "goodLabel", goodLabel));
        texts.values().forEach(text -> text.addModifyListener(it -> changed.run()));
    }

    private ColumnChoice column(String key, String text, boolean mayBeNone, Runnable changed) {
        ColumnChoice choice = new ColumnChoice(FormPage.label(columnRows, text), mayBeNone, changed);
        columns.put(key, choice);
        return choice;
    }

    ReadingOptions options() {
        return new ReadingOptions(
                chosenFormat(),
                trace.chosen(),
                event.chosen()
                        .map(first ->
                                first + detail.chosen().map(it -> "," + it).orElse("")),
                label.chosen(),
                FormPage.value(goodLabel),
                FormPage.value(start),
                // Blanks count in a regex.
                Optional.of(regex.getText()).filter(it -> !it.isBlank()));
    }

    /** Shows what applies to the format, and what was guessed in one log. */
    void show(TraceFormat found, Preview preview) {
        int selected = format.getSelectionIndex();
        format.setItem(0, selected == 0 ? GUESS + " (" + found.description() + ")" : GUESS);
        format.select(selected);
        trace.offer(preview.columns(), preview.roles().trace());
        event.offer(preview.columns(), preview.roles().event().stream().findFirst());
        label.offer(preview.columns(), preview.roles().label());
        detail.offer(preview.columns(), "Nothing");
        detail.setEnabled(event.chosen().isPresent());
        FormPage.showField(columnRows, found.hasColumns());
        FormPage.showField(regex, found == TraceFormat.TEXT);
        FormPage.showField(start, Glimpse.takesStart(found));
        FormPage.showField(goodLabel, Glimpse.takesGoodLabel(found));
    }

    void recall(Memory memory) {
        List<String> formats =
                Stream.of(TraceFormat.values()).map(TraceFormat::name).toList();
        format.select(memory.get(FORMAT).map(formats::indexOf).orElse(-1) + 1);
        columns.forEach((key, choice) -> choice.choose(memory.get(key)));
        texts.forEach((key, text) -> text.setText(memory.get(key).orElse("")));
    }

    void remember(Memory memory) {
        memory.put(FORMAT, chosenFormat().map(TraceFormat::name).orElse(""));
        columns.forEach((key, choice) -> memory.put(key, choice.chosen().orElse("")));
        texts.forEach((key, text) -> memory.put(key, text.getText()));
    }

    private Optional<TraceFormat> chosenFormat() {
        return Optional.of(format.getSelectionIndex() - 1).filter(it -> it >= 0).map(it -> TraceFormat.values()[it]);
    }

    private static String name(TraceFormat format) {
        String description = format.description();
        return Character.toUpperCase(description.charAt(0)) + description.substring(1);
    }
}
