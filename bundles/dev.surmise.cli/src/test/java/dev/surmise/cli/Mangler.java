package dev.surmise.cli;

import static dev.surmise.core.Lot.pick;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a text in a few places, as editors, merges and cut-off downloads do, and worse. */
final class Mangler {
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\s+|.", Pattern.DOTALL);
    private static final List<String> ODDITIES = List.of(
            "",
            "0",
            "-1",
            "1e999",
            "1e-999999999",
            "99999999999999999999",
            "0.0000000000001",
            "null",
            "true",
            "[]",
            "{}",
            "\"",
            "\\",
            "\\u",
            "\n",
            "\r",
            "\t",
            "\0",
            "\uFEFF",
            "\uD83D\uDE00",
            "/*",
            "<",
            "&",
            "(",
            "{",
            "?",
            "!",
            ",",
            ";");

    private final Random random;

    Mangler(long seed) {
        random = new Random(seed);
    }

    String mangle(String text) {
        List<String> tokens = new ArrayList<>(
                TOKEN.matcher(text).results().map(MatchResult::group).toList());
        do {
            int from = random.nextInt(tokens.size());
            List<String> stretch = tokens.subList(from, Math.min(tokens.size(), from + 1 + random.nextInt(12)));
            switch (random.nextInt(8)) {
                case 0 -> stretch.replaceAll(token -> "");
                case 1 -> tokens.addAll(random.nextInt(tokens.size()), List.copyOf(stretch));
                case 2 -> tokens.subList(from + 1, tokens.size()).clear();
                case 3 -> tokens.set(from, pick(random, ODDITIES) + tokens.get(from));
                case 4, 5 -> tokens.set(word(tokens), pick(random, ODDITIES));
                default -> tokens.set(word(tokens), tokens.get(word(tokens)));
            }
        } while (random.nextInt(3) == 0);
        return String.join("", tokens);
    }

    /** Most likely the place of a word. Changing one keeps the syntax, and so reaches the checks behind it. */
    private int word(List<String> tokens) {
        return random.ints(8, 0, tokens.size())
                .filter(i -> tokens.get(i).matches("\\w+"))
                .findFirst()
                .orElse(0);
    }
}
