package dev.surmise.timed.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CandidateTest {
    private static final TimedAutomaton DOOR = Models.of("""
            shut open? reset:c ajar
            ajar close? c<3 shut
            ajar close? click! c>=3 locked
            ajar beep! c>=8 reset:c shut
            locked key? free! shut""");

    private final List<Round> rounds = new ArrayList<>();
    private final List<Double> costs = new ArrayList<>();

    CandidateTest() throws BadInputException {
        Listener listener = new Listener() {
            @Override
            public void roundEnded(Round round) {
                rounds.add(round);
            }

            @Override
            public void generationEnded(double bestCost, double meanCost) {
                assertTrue(bestCost <= meanCost + 1e-9);
                costs.add(bestCost);
            }
        };
        Learner.learn(
                Task.fromNothing("Door"), new ModelSystem(DOOR), Settings.defaults(), listener, Cancellation.NEVER);
    }

    @Test
    void theHypothesisOfARoundFailsJustItsCounterexample() {
        Round round = rounds.get(1);
        Candidate tested = round.fittest().get(0);
        assertEquals(round.hypothesis(), tested.automaton());
        assertEquals(1, tested.fitness().failed());
        assertEquals(round.counterexample(), tested.failure());
        assertEquals(0, last().fitness().failed());
        assertTrue(costs.size() >= rounds.size() - 1);
    }

    @Test
    void eachMutationDoesWhatItsNameSays() {
        TimedAutomaton right = last().automaton();
        assertEquals(
                right.locations().size() - 1,
                mutant(Mutation.MERGE_LOCATIONS).automaton().locations().size());
        assertTrue(mutant(Mutation.DROP_EDGE).automaton().edges().size()
                < right.edges().size());
        assertEquals(0, mutant(Mutation.SPLIT_LOCATION).fitness().failed());
        assertEquals(Optional.empty(), last().mutate(Mutation.MERGE_CLOCKS, 1));
        Candidate broken = mutant(Mutation.DROP_GUARD);
        assertTrue(broken.fitness().cost() > last().fitness().cost());
        assertTrue(broken.mutate(Mutation.REPAIR, 1).orElseThrow().fitness().cost()
                < broken.fitness().cost());
    }

    @Test
    void learningGoesOnFromAMutant() throws BadInputException {
        Outcome outcome = Learning.learn(mutant(Mutation.CLEAR_LOCATION).continuation(), new ModelSystem(DOOR));
        Learning.assertSameBehaviour(DOOR, outcome.automaton(), "0.5", "8");
    }

    @Test
    void learningGoesOnFromAnEditAndKeepsItsNames() throws BadInputException {
        Candidate edited = last().edited(Models.of(DOOR.edges().subList(0, 4)));
        assertTrue(edited.fitness().failed() > 0);
        assertEquals(
                DOOR.edges(),
                Learning.learn(edited.continuation(), new ModelSystem(DOOR))
                        .automaton()
                        .edges());
    }

    private Candidate mutant(Mutation mutation) {
        return last().mutate(mutation, 1).orElseThrow();
    }

    private Candidate last() {
        return rounds.get(rounds.size() - 1).fittest().get(0);
    }
}
