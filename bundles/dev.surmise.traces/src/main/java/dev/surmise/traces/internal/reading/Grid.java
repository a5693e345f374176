package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.table.Records;
import dev.surmise.core.table.Table;
import dev.surmise.traces.reading.TraceFormat;

/** A file of rows and columns, of which the first rows are known. */
interface Grid {
    TraceFormat format();

    Table first();

    /** The heading of a column that a row so far has had, which the first rows may lack. */
    String heading(int column);

    /** All rows of data, from the first on. */
    void forEach(Input input, Records.Sink sink) throws BadInputException;
}
