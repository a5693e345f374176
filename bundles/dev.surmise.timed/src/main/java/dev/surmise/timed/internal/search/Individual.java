package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;

/** A genome with its fitness: what its failures cost, and what its size does. Lower is fitter. */
public record Individual(Genome genome, double loss, double size) {
    /** Costs that differ by less differ by rounding. */
    static final double TIE = 1e-6;

    public double cost() {
        return loss + size;
    }

    boolean beats(Individual other) {
        return cost() < other.cost() - TIE;
    }
}
