package structures;

/** A hash set that has as many buckets as it is told to, up to a limit. */
public class ChainedSet<E> {
    private static final int MOST_BUCKETS = 64;

    private Link[] buckets;
    private int size;

    private static final class Link {
        Object element;
        Link next;
    }

    public ChainedSet(int bucketCount) {
        buckets = table(bucketCount);
    }

    public int size() {
        return size;
    }

    public boolean contains(E element) {
        Link link = buckets[indexOf(element, buckets)];
        while (link != null && !link.element.equals(element)) {
            link = link.next;
        }
        return link != null;
    }

    public boolean add(E element) {
        if (contains(element)) {
            return false;
        }
        link(element, buckets, indexOf(element, buckets));
        size++;
        return true;
    }

    public boolean remove(E element) {
        int index = indexOf(element, buckets);
        Link before = null;
        for (Link link = buckets[index]; link != null; link = link.next) {
            if (link.element.equals(element)) {
                if (before == null) {
                    buckets[index] = link.next;
                } else {
                    before.next = link.next;
                }
                size--;
                return true;
            }
            before = link;
        }
        return false;
    }

    public void rehash(int bucketCount) {
        Link[] table = table(bucketCount);
        for (Link first : buckets) {
            for (Link link = first; link != null; link = link.next) {
                link(link.element, table, indexOf(link.element, table));
            }
        }
        buckets = table;
    }

    private static void link(Object element, Link[] table, int index) {
        Link link = new Link();
        link.element = element;
        link.next = table[index];
        table[index] = link;
    }

    private static int indexOf(Object element, Link[] table) {
        return Math.floorMod(element.hashCode(), table.length);
    }

    private static Link[] table(int bucketCount) {
        return new Link[Math.max(1, Math.min(bucketCount, MOST_BUCKETS))];
    }
}
