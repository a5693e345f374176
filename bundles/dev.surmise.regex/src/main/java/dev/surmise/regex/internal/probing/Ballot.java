package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.automata.Product;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Asks the string that splits the surviving candidates best, for as long as the answer is in doubt. */
final class Ballot {
    /** A question is worth asking if the rivals that it could prove right have these odds. */
    private static final double DOUBT = 0.03;

    private record Voter(Acceptor acceptor, double odds) {}

    private Ballot() {}

    /** The first string that the champion misjudges, if there is one. */
    static Optional<String> refute(Tree champion, List<Rival> rivals, Answers answers) throws OracleFailure {
        Acceptor own = champion.acceptor();
        List<Voter> voters = new ArrayList<>();
        Set<String> questions = new LinkedHashSet<>();
        for (Rival rival : rivals) {
            answers.check();
            voters.add(new Voter(rival.tree().acceptor(), rival.odds()));
            questions.addAll(Product.of(champion, rival.tree(), Product.QUICK).witnesses());
        }
        while (true) {
            questions.removeIf(text -> answers.all().containsKey(text) || dissent(own, voters, text) < DOUBT);
            double half = (1 + voters.stream().mapToDouble(Voter::odds).sum()) / 2;
            Optional<String> question = questions.stream()
                    .min(Comparator.comparingDouble(text -> Math.abs(dissent(own, voters, text) - half)));
            Optional<Boolean> answer = question.isPresent() ? answers.ask(question.get()) : Optional.empty();
            if (answer.isEmpty()) {
                return Optional.empty();
            } else if (own.misjudges(question.orElseThrow(), answer.get())) {
                return question;
            }
            voters.removeIf(voter -> voter.acceptor().misjudges(question.orElseThrow(), answer.get()));
        }
    }

    private static double dissent(Acceptor own, List<Voter> voters, String text) {
        boolean accepted = own.accepts(text);
        return voters.stream()
                .filter(voter -> voter.acceptor().misjudges(text, accepted))
                .mapToDouble(Voter::odds)
                .sum();
    }
}
