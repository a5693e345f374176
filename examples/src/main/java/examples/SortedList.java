package examples;

/** Numbers in ascending order. Each node is the list from there on, and the last is a sentinel that no number exceeds. */
public class SortedList {
    private int value = Integer.MAX_VALUE;
    private int size;
    private SortedList next;

    public void insert(int number) {
        if (number > value) {
            next.insert(number);
        } else {
            SortedList rest = new SortedList();
            rest.become(this);
            value = number;
            next = rest;
        }
        size++;
    }

    /** Removes one occurrence, and tells whether there was any. */
    public boolean remove(int number) {
        if (next == null || number < value) {
            return false;
        }
        if (number == value) {
            become(next);
            return true;
        }
        boolean found = next.remove(number);
        if (found) {
            size--;
        }
        return found;
    }

    /** Drops the numbers above a limit. It has a bug, which docs/contracts.md finds. */
    public void truncate(int limit) {
        if (value > limit) {
            become(new SortedList());
        } else if (next != null) {
            next.truncate(limit);
        }
    }

    public int size() {
        return size;
    }

    private void become(SortedList other) {
        value = other.value;
        size = other.size;
        next = other.next;
    }
}
