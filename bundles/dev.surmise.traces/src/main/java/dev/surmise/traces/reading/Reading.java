package dev.surmise.traces.reading;

import dev.surmise.traces.samples.Sample;
import java.util.List;

/** The traces of some files. */
public record Reading(Sample sample, List<Note> notes) {
    public Reading {
        notes = List.copyOf(notes);
    }
}
