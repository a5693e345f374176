package dev.surmise.traces.internal.scoring;

/** The edges between a machine's states so far, as bit sets, to tell their {@link Kinship}. */
public final class Neighbours {
    private static final Kinship[] RINGS = {Kinship.SELF, Kinship.PARALLEL, Kinship.BACK, Kinship.NEAR, Kinship.FURTHER
    };

    private int words;
    private long[] out;
    private long[] both;
    /** Around the state in focus, for each ring, the states in it or a closer one. */
    private long[] within;

    public Neighbours(int capacity) {
        words = capacity / Long.SIZE + 1;
        out = new long[words * Long.SIZE * words];
        both = new long[out.length];
        within = new long[RINGS.length * words];
    }

    public void add(int from, int to) {
        reserve(Math.max(from, to));
        out[from * words + to / Long.SIZE] |= 1L << to;
        both[from * words + to / Long.SIZE] |= 1L << to;
        both[to * words + from / Long.SIZE] |= 1L << from;
    }

    /** Sets the source that the other methods speak of. */
    public void focus(int state) {
        reserve(state);
        for (int word = 0; word < words; word++) {
            within[word] = word == state / Long.SIZE ? 1L << state : 0;
            within[words + word] = within[word] | out[state * words + word];
            within[2 * words + word] = within[word] | both[state * words + word];
        }
        for (int ring = 3; ring < RINGS.length; ring++) {
            int inner = (ring - 1) * words;
            System.arraycopy(within, inner, within, inner + words, words);
            for (int word = 0; word < words; word++) {
                for (long bits = within[inner + word]; bits != 0; bits &= bits - 1) {
                    int member = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                    for (int other = 0; other < words; other++) {
                        within[inner + words + other] |= both[member * words + other];
                    }
                }
            }
        }
    }

    public Kinship of(int target) {
        for (int ring = 0; ring < RINGS.length && target < words * Long.SIZE; ring++) {
            if ((within[ring * words + target / Long.SIZE] & 1L << target) != 0) {
                return RINGS[ring];
            }
        }
        return Kinship.FAR;
    }

    /** How many of so many states are of one kinship. */
    public int count(Kinship kinship, int states) {
        return switch (kinship) {
            case SELF, FINAL, NEW -> 1;
            case FAR -> states - within(RINGS.length - 1);
            case PARALLEL -> within(1) - 1;
            case BACK -> within(2) - within(1);
            case NEAR -> within(3) - within(2);
            case FURTHER -> within(4) - within(3);
        };
    }

    private void reserve(int state) {
        if (state >= words * Long.SIZE) {
            int wider = 2 * (state / Long.SIZE);
            out = widened(out, wider);
            both = widened(both, wider);
            within = new long[RINGS.length * wider];
            words = wider;
        }
    }

    private long[] widened(long[] rows, int wider) {
        long[] widened = new long[wider * Long.SIZE * wider];
        for (int state = 0; state < words * Long.SIZE; state++) {
            System.arraycopy(rows, state * words, widened, state * wider, words);
        }
        return widened;
    }

    private int within(int ring) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(within[ring * words + word]);
        }
        return count;
    }
}
