package examples;

/** Numbers in ascending order. Each node is the list from there on, and the last is a sentinel that no number exceeds. */
public class SortedList {
    private int value = Integer.MAX_VALUE;
    private SortedList next;

    public void insert(int number) {
        SortedList node = seek(number);
        SortedList moved = new SortedList();
        moved.value = node.value;
        moved.next = node.next;
        node.value = number;
        node.next = moved;
    }

    /** Removes one occurrence, and tells whether there was any. */
    public boolean remove(int number) {
        SortedList node = seek(number);
        if (node.next == null || node.value != number) {
            return false;
        }
        node.value = node.next.value;
        node.next = node.next.next;
        return true;
    }

    /** Lowers each number above the limit to the limit. It has a bug, which docs/contracts.md finds. */
    public void cap(int limit) {
        for (SortedList node = this; node != null; node = node.next) {
            node.value = Math.min(node.value, limit);
        }
    }

    /** The first node that is not below the number. */
    private SortedList seek(int number) {
        SortedList node = this;
        while (node.value < number) {
            node = node.next;
        }
        return node;
    }
}
