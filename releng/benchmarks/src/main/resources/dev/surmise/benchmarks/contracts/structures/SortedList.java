package structures;

/** Numbers in rising order, singly linked. */
public class SortedList {
    private Node first;
    private Node last;
    private int size;

    private static final class Node {
        int value;
        Node next;
    }

    public int size() {
        return size;
    }

    public void insert(int value) {
        Node before = null;
        for (Node node = first; node != null && node.value < value; node = node.next) {
            before = node;
        }
        linkAfter(before, value);
    }

    /** As insert, but quick for a number that belongs at the end. */
    public void append(int value) {
        if (last != null && last.value <= value) {
            linkAfter(last, value);
        } else {
            insert(value);
        }
    }

    public boolean remove(int value) {
        Node before = null;
        Node node = first;
        while (node != null && node.value != value) {
            before = node;
            node = node.next;
        }
        if (node == null) {
            return false;
        }
        if (before == null) {
            first = node.next;
        } else {
            before.next = node.next;
        }
        if (node == last) {
            last = before;
        }
        size--;
        return true;
    }

    private void linkAfter(Node before, int value) {
        Node node = new Node();
        node.value = value;
        if (before == null) {
            node.next = first;
            first = node;
        } else {
            node.next = before.next;
            before.next = node;
        }
        if (node.next == null) {
            last = node;
        }
        size++;
    }
}
