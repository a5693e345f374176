package dev.surmise.contracts.internal.job;

import dev.surmise.contracts.Classifier;
import dev.surmise.contracts.ContractProgress;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.TrainedNetwork;
import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Inspector;
import dev.surmise.contracts.internal.exploring.Moves;
import dev.surmise.contracts.internal.exploring.Repertoire;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.exploring.Runner;
import dev.surmise.contracts.internal.exploring.Survey;
import dev.surmise.contracts.internal.exploring.Walker;
import dev.surmise.contracts.internal.faults.FaultPlanter;
import dev.surmise.contracts.internal.invariants.Invariants;
import dev.surmise.contracts.internal.network.Network;
import dev.surmise.contracts.internal.network.NetworkFile;
import dev.surmise.contracts.internal.network.Training;
import dev.surmise.contracts.internal.study.BreachSearch;
import dev.surmise.contracts.internal.study.InvariantStudy;
import dev.surmise.contracts.internal.study.Lab;
import dev.surmise.contracts.internal.study.MethodStudy;
import dev.surmise.contracts.internal.study.Studied;
import dev.surmise.core.BadInputException;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.child.Job;
import dev.surmise.testgen.internal.child.Workshop;
import dev.surmise.testgen.internal.isolation.Wire;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.search.Search;
import dev.surmise.testgen.internal.values.Catalog;
import dev.surmise.testgen.internal.writing.Steps;
import dev.surmise.testgen.internal.writing.source.Place;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The work in the child JVM, from the first test to the written checks. */
public final class ContractJob implements Job {
    private @Nullable FaultPlanter planter;
    private int done;
    private int total;

    @Override
    public UnaryOperator<byte[]> rewriting(String className) {
        planter = new FaultPlanter(className);
        return planter;
    }

    @Override
    public Contracts run(Workshop workshop) throws BadInputException {
        Brief brief = Wire.decode(workshop.brief(), Brief.class);
        Catalog catalog = workshop.linking(() -> new Catalog(workshop.subject()));
        workshop.linking(catalog::targets);
        Repertoire repertoire = new Repertoire(workshop.subject().type(), catalog, brief.methods(), brief.trusted());
        Optional<Network> saved = brief.network() == null
                ? Optional.empty()
                : Optional.of(fitting(NetworkFile.parse(brief.network()), repertoire.type()));
        Effort effort =
                new Effort(repertoire.targets().size(), repertoire.untrusted().size());
        total = 3 + effort.methods() + effort.untrusted() + (brief.train() ? 1 : 0);
        announce(workshop, "exploring the class");
        Search search = search(workshop, repertoire, effort, brief.searchMillis());
        List<TestCase> archive = search.archive().stream()
                .map(test -> Steps.flatten(repertoire.permitted(test)))
                .filter(it -> it.length() > 0)
                .distinct()
                .toList();
        Lab lab = new Lab(
                workshop,
                repertoire,
                new Walker(repertoire, new Moves(repertoire, catalog, workshop)),
                new Runner(workshop, workshop.subject()),
                archive,
                new SplittableRandom(workshop.task().seed()));
        List<String> observers = Survey.conduct(repertoire, lab.walker(), lab.runner(), workshop::isStopping);
        announce(workshop, "inferring invariants");
        InvariantStudy objects = new InvariantStudy(lab);
        Invariants invariants = objects.conduct(effort.objects(), brief.train());
        Results results = new Results(lab, Objects.requireNonNull(planter), invariants.shown(), objects::support);
        if (repertoire.targets().isEmpty()) {
            search.obstacle().ifPresent(results::note);
        }
        repertoire
                .doubted()
                .forEach(method -> results.note(
                        method.spelling() + " is not trusted, so it gets no contract and is searched for breaches."));
        repertoire
                .uncallable()
                .forEach(name -> results.note("A test cannot call " + name + ", so it gets no contract."));
        Optional<Network> network = saved;
        if (brief.train()) {
            announce(workshop, "training the network");
            network = train(lab, objects, invariants, results);
        }
        List<BreachSearch> searches = Stream.<Predicate<Call>>concat(
                        Stream.of(object -> invariants.shown().stream().anyMatch(it -> it.rejects(object))),
                        network.stream()
                                .map(it -> object ->
                                        it.judge(object) == Classifier.Verdict.INVALID && !objects.hasMet(object)))
                .map(isInvalid -> new BreachSearch(lab, isInvalid))
                .toList();
        for (Operation method : repertoire.untrusted()) {
            announce(workshop, "searching for breaches in " + method.spelling());
            // A clause says more than the network's "no", so it gets the first turn.
            searches.stream()
                    .flatMap(it -> it.search(method, effort.forBreaches()).stream())
                    .findFirst()
                    .ifPresent(results::add);
        }
        for (Routine routine : repertoire.targets()) {
            announce(workshop, "studying " + routine.operation().spelling());
            if (!workshop.isStopping()) {
                long before = lab.runner().oversized();
                Optional<Studied> studied = new MethodStudy(lab, routine, invariants).conduct(effort.calls());
                results.add(routine, studied, lab.runner().oversized() > before);
            }
        }
        boolean complete = !workshop.isStopping();
        announce(workshop, "writing checks");
        return results.write(new Place(workshop.subject(), catalog.access()), observers, complete);
    }

    private static Network fitting(Network network, Class<?> type) throws BadInputException {
        if (!network.className().equals(type.getName())) {
            throw new BadInputException(
                    "network-unfit",
                    "The network was trained for " + network.className() + ", not for " + type.getName() + ".");
        } else if (!hasFields(type, network.encoding().rootFields())) {
            throw new BadInputException(
                    "network-unfit",
                    "The fields of " + type.getName() + " have changed since the network was trained. Train it again.");
        }
        return network;
    }

    /** The objects of an abstract class have those of a subclass too. */
    private static boolean hasFields(Class<?> type, List<String> fields) {
        List<String> own = new Inspector(type).fieldNames();
        return Modifier.isAbstract(type.getModifiers()) ? fields.containsAll(own) : fields.equals(own);
    }

    private static Optional<Network> train(Lab lab, InvariantStudy objects, Invariants invariants, Results results) {
        Training training =
                new Training(lab.repertoire().type().getName(), invariants, lab.random(), lab.workshop()::isStopping);
        objects.gather(Training.OBJECTS, training::add);
        Optional<Training.Trained> trained = training.run();
        trained.ifPresent(it -> results.add(new TrainedNetwork(NetworkFile.print(it.network()), it.report())));
        if (trained.isEmpty() && !lab.workshop().isStopping()) {
            results.note(
                    "No network was trained, since the trusted methods make too few different objects within its bound.");
        }
        return trained.map(Training.Trained::network);
    }

    /** The test generator finds the calls that reach rare branches. */
    private static Search search(Workshop workshop, Repertoire repertoire, Effort effort, long millis)
            throws BadInputException {
        long start = System.nanoTime();
        TestTask task = workshop.task();
        boolean own =
                repertoire.targets().stream().allMatch(it -> it.executable().getDeclaringClass() == repertoire.type());
        Set<String> aims = repertoire.targets().stream()
                .filter(it -> own)
                .map(it -> it.operation().name())
                .collect(Collectors.toSet());
        Search search = workshop.search(
                new TestTask(task.className(), aims, task.seed(), Optional.empty(), effort.searched(), true));
        workshop.advance(search);
        // Without probes, as in the JDK's classes, there is nothing to aim at.
        while (search.obstacle().isEmpty()
                && search.branches() > 0
                && search.evaluations() < effort.searched()
                && TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) < millis
                && !workshop.isStopping()) {
            workshop.advance(search);
        }
        return search;
    }

    private void announce(Workshop workshop, String activity) {
        workshop.announce(Wire.encode(new ContractProgress(activity, done++, total)));
    }
}
