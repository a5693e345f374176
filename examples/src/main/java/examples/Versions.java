package examples;

/** Checks version numbers without a regex, and so can judge one. */
public final class Versions {
    private Versions() {}

    /** Two or three numbers with dots between them. */
    public static boolean isValid(String text) {
        String[] numbers = text.split("\\.", -1);
        for (String number : numbers) {
            if (number.isEmpty() || !number.chars().allMatch(c -> c >= '0' && c <= '9')) {
                return false;
            }
        }
        return numbers.length == 2 || numbers.length == 3;
    }
}
