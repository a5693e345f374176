package dev.surmise.core;

import java.util.List;
import java.util.Locale;

/** Numbers and lists, as all reports word them. */
public final class Words {
    private Words() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** As in "1 edge" and "1,200 edges". */
    public static String count(long number, String noun) {
        return count(number, noun, noun + "s");
    }

    public static String count(long number, String one, String several) {
        return number(number) + " " + (number == 1 ? one : several);
    }

    /** As in "a, b or c", and beyond so many items "a, b or 3 more". */
    public static String list(List<String> items, int most, String conjunction) {
        int leading = Math.min(most, items.size() - 1);
        if (leading < 1) {
            return String.join("", items);
        }
        return String.join(", ", items.subList(0, leading)) + " " + conjunction + " "
                + (items.size() > most ? number(items.size() - most) + " more" : items.get(leading));
    }
}
