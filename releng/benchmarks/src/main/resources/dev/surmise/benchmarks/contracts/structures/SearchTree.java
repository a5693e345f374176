package structures;

/** A set of numbers, as an unbalanced tree with links to parents. */
public class SearchTree {
    private Node root;
    private int size;

    private static final class Node {
        int key;
        Node parent;
        Node left;
        Node right;
    }

    public int size() {
        return size;
    }

    public boolean contains(int key) {
        return root != null && nearest(key).key == key;
    }

    public boolean add(int key) {
        if (contains(key)) {
            return false;
        }
        Node node = new Node();
        node.key = key;
        node.parent = nearest(key);
        if (node.parent == null) {
            root = node;
        } else if (key < node.parent.key) {
            node.parent.left = node;
        } else {
            node.parent.right = node;
        }
        size++;
        return true;
    }

    public boolean remove(int key) {
        if (!contains(key)) {
            return false;
        }
        Node node = nearest(key);
        if (node.left != null && node.right != null) {
            Node successor = node.right;
            while (successor.left != null) {
                successor = successor.left;
            }
            node.key = successor.key;
            node = successor;
        }
        Node child = node.left == null ? node.right : node.left;
        if (child != null) {
            child.parent = node.parent;
        }
        if (node.parent == null) {
            root = child;
        } else if (node.parent.left == node) {
            node.parent.left = child;
        } else {
            node.parent.right = child;
        }
        size--;
        return true;
    }

    private Node nearest(int key) {
        Node nearest = null;
        for (Node node = root; node != null; node = key < node.key ? node.left : node.right) {
            nearest = node;
            if (node.key == key) {
                break;
            }
        }
        return nearest;
    }
}
