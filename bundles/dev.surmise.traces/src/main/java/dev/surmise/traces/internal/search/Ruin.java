package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Folding;
import dev.surmise.traces.internal.folding.Hypothesis;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/**
 * Links to cut, and what keeps the rebuilding from putting them back as they were.
 *
 * @param source with {@code symbol}, the link that has to change, or -1
 * @param avoided the state that this link must not lead to, or {@link #ALL} to make it lead to a new one
 * @param dissolved a state that no link may lead to again, or -1
 * @param thorough whether the links and states go too that the cut leaves without traffic. Where traces are long, that
 *     is most of the machine.
 */
public record Ruin(BitSet cut, int source, int symbol, int avoided, int dissolved, boolean thorough) {
    private static final int ALL = -2;
    private static final double THOROUGH = 0.5;
    private static final int FEW = 4;
    private static final int KINDS = 16;

    static Ruin of(BitSet cut) {
        return new Ruin(cut, -1, -1, -1, -1, false);
    }

    /** The machine must have a link. */
    static Ruin random(Hypothesis machine, SplittableRandom random) {
        Ruin ruin = ofAnyKind(machine, random);
        return new Ruin(
                ruin.cut, ruin.source, ruin.symbol, ruin.avoided, ruin.dissolved, random.nextDouble() < THOROUGH);
    }

    /** Each kind mends another mistake. */
    private static Ruin ofAnyKind(Hypothesis machine, SplittableRandom random) {
        int link = random.nextInt(machine.links());
        int state = random.nextInt(machine.states());
        return switch (random.nextInt(KINDS)) {
            case 0, 1, 2 -> changing(machine, link, false, it -> false);
            case 3, 4 -> changing(machine, link, true, it -> false);
            case 5, 6, 7 ->
                new Ruin(links(machine, it -> machine.to(it) == state), -1, -1, -1, state == 0 ? -1 : state, false);
            case 8 -> changing(machine, link, random.nextBoolean(), it -> machine.to(it) == machine.to(link));
            case 9, 10 -> of(links(machine, it -> machine.to(it) == state || machine.from(it) == state));
            case 11 -> of(links(machine, it -> random.nextInt(machine.links()) < FEW));
            case 12 -> {
                int rare = Math.min(machine.traffic(link), machine.traffic(random.nextInt(machine.links())));
                double share = random.nextDouble();
                yield of(links(machine, it -> machine.traffic(it) <= rare && random.nextDouble() < share));
            }
            case 13 ->
                changing(machine, link, false, it -> machine.to(it) == machine.from(link) && random.nextBoolean());
            case 14 -> {
                Ruin split = changing(machine, link, true, it -> machine.to(it) == state);
                yield new Ruin(split.cut, split.source, split.symbol, ALL, state == 0 ? -1 : state, false);
            }
            default -> changing(machine, link, false, it -> machine.from(it) == machine.to(link));
        };
    }

    private static Ruin changing(Hypothesis machine, int link, boolean toNewState, IntPredicate others) {
        BitSet cut = links(machine, others);
        cut.set(link);
        return new Ruin(cut, machine.from(link), machine.symbol(link), toNewState ? ALL : machine.to(link), -1, false);
    }

    private static BitSet links(Hypothesis machine, IntPredicate chosen) {
        BitSet links = new BitSet();
        for (int link = 0; link < machine.links(); link++) {
            if (chosen.test(link)) {
                links.set(link);
            }
        }
        return links;
    }

    boolean allows(Folding folding, int blue, int state) {
        return state != dissolved
                && !(thorough && folding.isEmpty(state))
                && !((avoided == ALL || avoided == state)
                        && folding.source(blue) == source
                        && folding.symbol(blue) == symbol);
    }
}
