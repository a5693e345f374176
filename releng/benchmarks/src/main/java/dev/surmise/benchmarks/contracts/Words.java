package dev.surmise.benchmarks.contracts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The strings of one sequence of calls. It remembers them, so that later calls meet earlier elements. */
final class Words {
    // "Aa" and "BB" have the same hash code.
    private static final List<String> ODD = List.of("", " ", "Aa", "BB", "aa", "0", "null", "\u00e9t\u00e9");

    private final Random random;
    private final List<String> used = new ArrayList<>();

    Words(Random random) {
        this.random = random;
    }

    @Nullable
    String next() {
        int kind = random.nextInt(30);
        if (kind == 0) {
            return null;
        }
        if (kind < 12 && !used.isEmpty()) {
            String earlier = used.get(random.nextInt(used.size()));
            // An equal string need not be the same object.
            return kind < 8 ? earlier : String.valueOf(earlier.toCharArray());
        }
        String word = kind < 14 ? ODD.get(random.nextInt(ODD.size())) : letters();
        used.add(word);
        return word;
    }

    List<String> usedInAnyOrder() {
        List<String> shuffled = new ArrayList<>(used);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    private String letters() {
        StringBuilder word = new StringBuilder();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            word.append((char) ((random.nextInt(8) == 0 ? 'A' : 'a') + random.nextInt(26)));
        }
        return word.toString();
    }
}
