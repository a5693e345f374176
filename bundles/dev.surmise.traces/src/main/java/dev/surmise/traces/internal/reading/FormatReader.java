package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.traces.reading.Preview;

/** Reads one file, whose head it has seen. */
public interface FormatReader {
    Preview preview() throws BadInputException;

    void read(Input input, FileTraces traces) throws BadInputException;
}
