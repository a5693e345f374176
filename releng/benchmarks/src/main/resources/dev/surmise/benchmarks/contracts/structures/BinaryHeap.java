package structures;

import java.util.Arrays;
import java.util.NoSuchElementException;

/** Numbers in an array, each no smaller than its parent. */
public class BinaryHeap {
    private int[] items = new int[4];
    private int size;

    public int size() {
        return size;
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size] = item;
        siftUp(size++);
    }

    public void clear() {
        size = 0;
    }

    public int poll() {
        if (size == 0) {
            throw new NoSuchElementException();
        }
        int least = items[0];
        items[0] = items[--size];
        siftDown(0);
        return least;
    }

    public boolean remove(int item) {
        for (int index = 0; index < size; index++) {
            if (items[index] == item) {
                items[index] = items[--size];
                if (index < size) {
                    siftDown(index);
                    siftUp(index);
                }
                return true;
            }
        }
        return false;
    }

    private void siftUp(int index) {
        int parent = (index - 1) / 2;
        if (index > 0 && items[index] < items[parent]) {
            swap(index, parent);
            siftUp(parent);
        }
    }

    private void siftDown(int index) {
        int child = 2 * index + 1;
        if (child + 1 < size && items[child + 1] < items[child]) {
            child++;
        }
        if (child < size && items[child] < items[index]) {
            swap(index, child);
            siftDown(child);
        }
    }

    private void swap(int one, int other) {
        int item = items[one];
        items[one] = items[other];
        items[other] = item;
    }
}
