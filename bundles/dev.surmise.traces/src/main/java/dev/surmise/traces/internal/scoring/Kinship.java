package dev.surmise.traces.internal.scoring;

/** How the target of a new edge is related to its source, by the edges that a machine already has. */
public enum Kinship {
    SELF(3),
    /** The source already has an edge there. */
    PARALLEL(2.5),
    /** The target has an edge to the source. */
    BACK(3),
    /** They have a neighbour in common. */
    NEAR(2),
    /** Two neighbours lie between them. */
    FURTHER(0),
    FAR(-1.5),
    /** The target has no edges of its own. All endings are alike, so it is no neighbour of anything. */
    FINAL(3),
    /** No edge has led there yet. */
    NEW(0);

    private final double appeal;

    Kinship(double appeal) {
        this.appeal = appeal;
    }

    /** Steers which merge is tried first. What a machine is worth in the end does not depend on it. */
    public double appeal() {
        return appeal;
    }
}
