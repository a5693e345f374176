package dev.surmise.contracts.internal.network;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.core.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A network as JSON. Its checksum is over the values, so line ends and indentation may change. */
public final class NetworkFile {
    private static final String FORMAT = "surmise-network";
    private static final int VERSION = 1;
    private static final Gson GSON = new Gson();

    private record Relation(Op op, String name, List<Relation> parts) {
        static Relation of(Term term) {
            return new Relation(
                    term.op(),
                    term.name(),
                    term.parts().stream().map(Relation::of).toList());
        }

        Term term() {
            return Term.of(op, name, parts.stream().map(Relation::term).toList());
        }
    }

    private record Content(
            String className,
            Encoding encoding,
            List<Relation> relations,
            List<Perceptron.Layer> layers,
            double threshold) {
        long checksum() {
            CRC32 sum = new CRC32();
            // How a double is printed depends on the Java version.
            Stream<Double> numbers = layers.stream()
                    .flatMap(layer -> Stream.concat(
                            layer.biases().stream(), layer.weights().stream().flatMap(List::stream)));
            String bits = Stream.concat(numbers, Stream.of(threshold))
                    .map(it -> Long.toHexString(Double.doubleToLongBits(it)))
                    .collect(Collectors.joining());
            sum.update((className + GSON.toJson(encoding) + GSON.toJson(relations) + bits)
                    .getBytes(StandardCharsets.UTF_8));
            return sum.getValue();
        }
    }

    private record Saved(String format, int version, long checksum, Content network) {}

    private NetworkFile() {}

    public static String print(Network network) {
        Content content = new Content(
                network.className(),
                network.encoding(),
                network.features().relations().stream().map(Relation::of).toList(),
                network.perceptron().layers(),
                network.threshold());
        return GSON.toJson(new Saved(FORMAT, VERSION, content.checksum(), content)) + "\n";
    }

    public static Network parse(String text) throws BadInputException {
        JsonObject json = envelope(text);
        try {
            if (json.get("version").getAsInt() > VERSION) {
                throw new BadInputException(
                        "network-too-new",
                        "This network has format version " + json.get("version") + ". It needs a newer Surmise.");
            }
            Saved saved = GSON.fromJson(json, Saved.class);
            Content content = saved.network();
            if (content.checksum() == saved.checksum()) {
                return new Network(
                        content.className(),
                        new Features(
                                content.encoding(),
                                content.relations().stream().map(Relation::term).toList()),
                        new Perceptron(content.layers()),
                        content.threshold());
            }
        } catch (RuntimeException damaged) {
            // A part is missing, or of another type.
        }
        throw damaged();
    }

    private static JsonObject envelope(String text) throws BadInputException {
        try {
            JsonElement json = JsonParser.parseString(text);
            if (json.isJsonObject()
                    && GSON.toJsonTree(FORMAT).equals(json.getAsJsonObject().get("format"))) {
                return json.getAsJsonObject();
            }
        } catch (JsonParseException e) {
            if (text.contains(FORMAT)) {
                throw damaged();
            }
        }
        throw new BadInputException("not-a-network", "This is not a network that Surmise has saved.");
    }

    private static BadInputException damaged() {
        return new BadInputException(
                "network-damaged", "The saved network is cut short or has been changed. Train it again.");
    }
}
