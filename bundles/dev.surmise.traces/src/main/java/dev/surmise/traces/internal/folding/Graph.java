package dev.surmise.traces.internal.folding;

import java.util.Arrays;

/**
 * Nodes and edges in one array of ints, with a journal that takes changes back. A node or an edge is its address, and
 * a field is an offset from it. Red nodes are the machine's states; all others form trees that hang off them.
 */
final class Graph {
    static final int NONE = 0;

    // A node's fields.
    static final int FIRST = 0;
    static final int DEGREE = 1;
    static final int DEPARTURES = 2;
    static final int STOPS = 3;
    static final int REJECTS = 4;
    /** See {@link Scoring#advantage}. */
    static final int ADVANTAGE = 5;
    /** A red node's edges by symbol. The state's number stands just before them. */
    private static final int TABLE = 6;

    // An edge's fields.
    static final int SYMBOL = 0;
    static final int NEXT = 1;
    static final int TARGET = 2;
    static final int TRAFFIC = 3;
    static final int FAILURES = 4;

    private static final int NODE_SIZE = 7;
    private static final int EDGE_SIZE = 5;
    /** The first free address is kept in the array too, so that the journal restores it. */
    private static final int FREE = 0;

    private final int symbols;
    private int[] memory = new int[1024];
    private int[] journal = new int[1024];
    private int written;
    /** What lies at or past this address is newer than the last mark, and needs no journal. */
    private int fresh;

    Graph(int symbols) {
        this.symbols = symbols;
    }

    void clear() {
        memory[FREE] = 1;
        written = 0;
        fresh = 0;
    }

    int get(int address) {
        return memory[address];
    }

    void set(int address, int value) {
        if (address < fresh) {
            if (written == journal.length) {
                journal = Arrays.copyOf(journal, 2 * written);
            }
            journal[written++] = address;
            journal[written++] = memory[address];
        }
        memory[address] = value;
    }

    void add(int address, int amount) {
        if (amount != 0) {
            set(address, memory[address] + amount);
        }
    }

    /** A point that {@link #undo} can go back to. */
    int mark() {
        fresh = memory[FREE];
        return written;
    }

    void undo(int mark) {
        while (written > mark) {
            written -= 2;
            memory[journal[written]] = journal[written + 1];
        }
        fresh = memory[FREE];
    }

    int newNode() {
        return allocate(NODE_SIZE);
    }

    int newEdge(int from, int symbol, int to) {
        int edge = allocate(EDGE_SIZE);
        memory[edge + SYMBOL] = symbol;
        memory[edge + TARGET] = to;
        attach(from, edge);
        return edge;
    }

    void attach(int node, int edge) {
        set(edge + NEXT, memory[node + FIRST]);
        set(node + FIRST, edge);
        if (isRed(node)) {
            set(memory[node + TABLE] + memory[edge + SYMBOL], edge);
        }
    }

    int edge(int node, int symbol) {
        if (isRed(node)) {
            return memory[memory[node + TABLE] + symbol];
        }
        int edge = memory[node + FIRST];
        while (edge != NONE && memory[edge + SYMBOL] != symbol) {
            edge = memory[edge + NEXT];
        }
        return edge;
    }

    /** Changes an edge's traffic, and the sums of the node that it leaves. */
    void addTraffic(int node, int edge, int amount) {
        if (amount != 0) {
            int before = memory[edge + TRAFFIC];
            add(node + DEGREE, Integer.signum(before + amount) - Integer.signum(before));
            add(node + DEPARTURES, amount);
            set(edge + TRAFFIC, before + amount);
        }
    }

    boolean isRed(int node) {
        return memory[node + TABLE] != NONE;
    }

    /** A red node's number. */
    int state(int node) {
        return memory[memory[node + TABLE] - 1];
    }

    void makeRed(int node, int state) {
        int table = allocate(symbols + 1) + 1;
        memory[table - 1] = state;
        set(node + TABLE, table);
        for (int edge = memory[node + FIRST]; edge != NONE; edge = memory[edge + NEXT]) {
            memory[table + memory[edge + SYMBOL]] = edge;
        }
    }

    private int allocate(int size) {
        int address = memory[FREE];
        if (address + size > memory.length) {
            memory = Arrays.copyOf(memory, (address + size) * 3 / 2);
        }
        Arrays.fill(memory, address, address + size, 0);
        set(FREE, address + size);
        return address;
    }
}
