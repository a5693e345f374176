package dev.surmise.timed.automata;

import dev.surmise.core.Heap;
import dev.surmise.core.time.Time;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;

/** Where a run has stood. A frame is put together when it is asked for, since a logged run may have millions of steps. */
final class Frames extends AbstractList<Playback.Frame> implements RandomAccess {
    private final Run run;
    private final Map<Edge, Integer> indexes;
    private final List<String> clocks;
    private final List<Integer> path = new ArrayList<>();
    private final List<String> locations = new ArrayList<>();

    /** Those of all clocks, frame after frame. */
    private final List<Time> values = new ArrayList<>();

    private int[] pathLengths = new int[8];

    Frames(Run run, Map<Edge, Integer> indexes) {
        this.run = run;
        this.indexes = indexes;
        clocks = List.copyOf(run.clocks().keySet());
    }

    /** Adds where the run stands now. */
    void capture() {
        Heap.requireRoom(size());
        run.path().subList(path.size(), run.path().size()).forEach(edge -> path.add(indexes.get(edge)));
        if (size() == pathLengths.length) {
            pathLengths = Arrays.copyOf(pathLengths, size() + size() / 2);
        }
        pathLengths[size()] = path.size();
        locations.add(run.location());
        values.addAll(run.clocks().values());
    }

    @Override
    public Playback.Frame get(int index) {
        return new Playback.Frame(locations.get(index), clocksAt(index), new Prefix(path, pathLengths[index]));
    }

    /** A view, since most who ask for a frame never look at its clocks. */
    private Map<String, Time> clocksAt(int index) {
        return new AbstractMap<>() {
            @Override
            public Set<Entry<String, Time>> entrySet() {
                Map<String, Time> shown = new LinkedHashMap<>();
                for (int i = 0; i < clocks.size(); i++) {
                    shown.put(clocks.get(i), values.get(index * clocks.size() + i));
                }
                return Collections.unmodifiableMap(shown).entrySet();
            }
        };
    }

    @Override
    public int size() {
        return locations.size();
    }

    /** Frames share one path, since a copy for each would take quadratic space. */
    private static final class Prefix extends AbstractList<Integer> {
        private final List<Integer> path;
        private final int size;

        Prefix(List<Integer> path, int size) {
            this.path = path;
            this.size = size;
        }

        @Override
        public Integer get(int index) {
            return path.get(Objects.checkIndex(index, size));
        }

        @Override
        public int size() {
            return size;
        }
    }
}
