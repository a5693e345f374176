package examples;

/** Pages to print, such as "7" or "2-5". */
public record PageRange(int first, int last) {
    public PageRange {
        if (first < 1 || last < first) {
            throw new IllegalArgumentException("No such pages");
        }
    }

    public static PageRange parse(String text) {
        int dash = text.indexOf('-');
        if (dash < 0) {
            return new PageRange(Integer.parseInt(text), Integer.parseInt(text));
        }
        return new PageRange(Integer.parseInt(text.substring(0, dash)), Integer.parseInt(text.substring(dash + 1)));
    }

    public boolean contains(int page) {
        return first <= page && page <= last;
    }
}
