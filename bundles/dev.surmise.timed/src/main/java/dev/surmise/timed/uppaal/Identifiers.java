package dev.surmise.timed.uppaal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each name an identifier of its own, since UPPAAL has one name space and knows only ASCII words. */
final class Identifiers {
    static final String ENVIRONMENT = "Environment";

    private static final String RESERVED = """
            A E M U W R X IO Pr and assert assign bool bounds branchpoint break broadcast case chan clock commit
            committed const continue control deadlock default do double dynamic else exists exit false for forall
            foreach gantt guard hybrid if imply import inf init int location max maxE meta min minE not numOf or
            priority probability process progress query rate return scalar select simulate spawn state strategy string
            struct sum sup switch sync system trans true typedef under urgent void while xor after_update before_update
            abs fabs fmod fma fmax fmin fdim exp exp2 expm1 ln log log10 log2 log1p pow sqrt cbrt hypot sin cos tan
            asin acos atan atan2 sinh cosh tanh asinh acosh atanh erf erfc tgamma lgamma ceil floor trunc round fint
            ldexp ilogb logb nextafter copysign signbit isnan isinf isfinite isnormal random""";

    private final Set<String> taken = Stream.concat(
                    Stream.of(ENVIRONMENT), Pattern.compile("\\s+").splitAsStream(RESERVED))
            .collect(Collectors.toCollection(HashSet::new));
    private final Map<String, String> changed = new LinkedHashMap<>();

    /** The base with the lowest number that is not taken, which it then is. */
    static String fresh(String base, Set<String> taken) {
        int number = 1;
        while (!taken.add(base + "_" + number)) {
            number++;
        }
        return base + "_" + number;
    }

    /** The identifier of each of these names of one kind. */
    Function<String, String> add(List<String> names) {
        Map<String, String> identifiers = new HashMap<>();
        for (String name : names) {
            String word = name.replaceAll("[^A-Za-z0-9_]", "_").replaceFirst("^(?=\\d|$)", "_");
            String identifier = taken.add(word) ? word : fresh(word, taken);
            identifiers.put(name, identifier);
            if (!identifier.equals(name)) {
                changed.put(identifier, name);
            }
        }
        return name -> Objects.requireNonNull(identifiers.get(name));
    }

    /** The name behind each identifier that differs from it. */
    Map<String, String> changed() {
        return changed;
    }
}
