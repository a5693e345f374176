package dev.surmise.core.evolution;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;

class PopulationTest {
    @Test
    void keepsTheFittestDistinctIndividuals() {
        Population<Integer> population = new Population<>(3, number -> Math.abs(number - 10));
        population.admit(List.of(1, 9, 9, 30, 12, 10));
        assertEquals(List.of(10, 9, 12), population.members());
    }

    @Test
    void evolvesTheSameWayOnAnyNumberOfThreads() {
        List<Integer> alone = evolve(1);
        assertEquals(1000, alone.get(0));
        assertEquals(alone, evolve(4));
    }

    private static List<Integer> evolve(int threadCount) {
        Population<Integer> population = new Population<>(8, number -> Math.abs(number - 1000));
        population.admit(List.of(0));
        SplittableRandom random = new SplittableRandom(1);
        ForkJoinPool threads = new ForkJoinPool(threadCount);
        for (int generation = 0; generation < 200; generation++) {
            population.advance(8, own -> population.select(own) + own.nextInt(-20, 21), random, threads);
        }
        threads.shutdown();
        return population.members();
    }
}
