package dev.surmise.ui.learning.view;

import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.learning.Candidate;
import dev.surmise.timed.learning.Fitness;
import dev.surmise.timed.learning.Round;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A row of the table of individuals. */
record Individual(String title, Candidate candidate, TimedAutomaton automaton, Fitness fitness) {
    static Individual of(String title, Candidate candidate) {
        return new Individual(title, candidate, candidate.automaton(), candidate.fitness());
    }

    /** Such as "individual 2", or "mutant individual". */
    String caption() {
        return Character.isDigit(title.charAt(0)) ? "individual " + title : title + " individual";
    }

    /** A round's population, ranked with its counterexample counted in. */
    static List<Individual> ranked(Round round) {
        List<Individual> scored = round.fittest().stream()
                .map(candidate -> of("", candidate))
                .sorted(Comparator.comparingDouble(
                        individual -> individual.fitness().cost()))
                .toList();
        String mark = round.effort().tests() == 0 ? " (best)" : " (tested)";
        return IntStream.range(0, scored.size())
                .mapToObj(rank -> {
                    Individual it = scored.get(rank);
                    boolean tested = it.candidate().equals(round.fittest().get(0));
                    return new Individual(
                            (rank + 1) + (tested ? mark : ""), it.candidate(), it.automaton(), it.fitness());
                })
                .toList();
    }
}
