package dev.surmise.testgen.internal.values;

import static dev.surmise.core.Lot.pick;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes and varies strings, from the words that the code mentions and from pieces that any parser has to meet. */
public final class Words {
    public static final int LONGEST = 2500;

    /** The last two have the same hash code. */
    private static final List<String> PLAIN = List.of("a", "b", "c", "d", "", "text", "Aa", "BB");

    private static final List<String> PIECES = List.of(
            " ",
            " ",
            ",",
            ".",
            "-",
            "(",
            ")",
            "0",
            "1",
            "2",
            "12",
            "true",
            "null",
            "UTC",
            "GMT+01:00",
            "Europe/Paris",
            "UTF-8",
            "\r\n");
    private static final int LONGEST_WORD = 40;
    private static final int MOST_WORDS = 2000;

    private final Random random;
    private final Numbers numbers;
    private final List<String> known = new ArrayList<>();
    private final Set<String> distinct = new HashSet<>();

    public Words(Random random, Numbers numbers, List<String> mentioned) {
        this.random = random;
        this.numbers = numbers;
        mentioned.forEach(this::learn);
    }

    /** Sentences are messages, and no input. */
    public void learn(String word) {
        boolean sentence = word.chars().filter(it -> it == ' ').count() > 1;
        if (!sentence && word.length() <= LONGEST_WORD && known.size() < MOST_WORDS && distinct.add(word)) {
            known.add(word);
        }
    }

    String fresh() {
        return switch (random.nextInt(5)) {
            case 0, 1 -> pick(random, PLAIN);
            case 2, 3 -> piece();
            default -> Stream.generate(this::piece).limit(2 + random.nextInt(4)).collect(Collectors.joining());
        };
    }

    String piece() {
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> pick(random, known.isEmpty() ? PLAIN : known);
            case 3, 4, 5 -> String.valueOf(numbers.character());
            case 6 ->
                random.nextBoolean() ? Long.toString(numbers.whole(Long.class)) : Double.toString(numbers.decimal());
            case 7 -> pick(random, PLAIN);
            default -> pick(random, PIECES);
        };
    }

    /** The other text is one that has done well, to take a part from. */
    String vary(String text, Supplier<String> other) {
        int from = random.nextInt(4) == 0 ? text.length() : random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + 1 + random.nextInt(1 + random.nextInt(12)));
        int one = Math.min(text.length(), from + 1);
        String varied = switch (random.nextInt(14)) {
            case 0, 1, 2 -> splice(text, from, from, piece());
            case 3 -> splice(text, from, one, String.valueOf(numbers.character()));
            case 4 -> splice(text, from, to, piece());
            case 5 -> splice(text, from, one, "");
            case 6 -> splice(text, from, to, "");
            case 7 -> text.substring(0, from) + (random.nextBoolean() ? "" : piece());
            case 8 -> splice(text, to, to, text.substring(from, to).repeat(repeats()));
            case 9 -> splice(text, from, random.nextBoolean() ? from : to, part(other.get()));
            case 10 -> text.substring(0, from) + other.get();
            case 11 -> splice(text, from, to, otherCase(text.substring(from, to)));
            case 12 -> splice(text, from, from, random.nextBoolean() ? part(text) : piece() + " " + piece());
            default -> random.nextInt(3) == 0 ? fresh() : text + piece();
        };
        return varied.length() > LONGEST ? text : varied;
    }

    /** Rarely enough to fill a buffer whose size the code mentions. */
    private int repeats() {
        return random.nextInt(30) > 0 ? 1 + random.nextInt(1 + random.nextInt(8)) : numbers.character() % LONGEST;
    }

    private String otherCase(String text) {
        return random.nextBoolean() ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT);
    }

    private String part(String text) {
        int from = random.nextInt(text.length() + 1);
        return text.substring(
                from, random.nextBoolean() ? text.length() : from + random.nextInt(text.length() - from + 1));
    }

    public static String splice(String text, int from, int to, String replacement) {
        return text.substring(0, from) + replacement + text.substring(to);
    }
}
