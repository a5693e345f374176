package structures;

import java.util.NoSuchElementException;

public class DoublyLinkedList<E> {
    private Node<E> head;
    private Node<E> tail;
    private int size;

    private static final class Node<E> {
        E element;
        Node<E> previous;
        Node<E> next;
    }

    public int size() {
        return size;
    }

    public void addLast(E element) {
        Node<E> node = new Node<>();
        node.element = element;
        node.previous = tail;
        if (tail == null) {
            head = node;
        } else {
            tail.next = node;
        }
        tail = node;
        size++;
    }

    public void insert(int index, E element) {
        if (index < 0 || index > size) {
            throw new IndexOutOfBoundsException();
        }
        if (index == size) {
            addLast(element);
            return;
        }
        Node<E> behind = head;
        for (int i = 0; i < index; i++) {
            behind = behind.next;
        }
        Node<E> node = new Node<>();
        node.element = element;
        node.previous = behind.previous;
        node.next = behind;
        behind.previous = node;
        if (index == 0) {
            head = node;
        } else {
            node.previous.next = node;
        }
        size++;
    }

    public E removeFirst() {
        if (head == null) {
            throw new NoSuchElementException();
        }
        E element = head.element;
        head = head.next;
        if (head == null) {
            tail = null;
        } else {
            head.previous = null;
        }
        size--;
        return element;
    }
}
