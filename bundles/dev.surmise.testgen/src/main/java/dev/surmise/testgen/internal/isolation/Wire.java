package dev.surmise.testgen.internal.isolation;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonSerializer;
import dev.surmise.worker.internal.protocol.Words;
import java.util.Arrays;
import java.util.OptionalLong;

/** Records as one word of text, between the two JVMs. */
public final class Wire {
    private static final Gson GSON = new GsonBuilder()
            .registerTypeAdapter(OptionalLong.class, (JsonSerializer<OptionalLong>)
                    (number, type, json) -> json.serialize(number.stream().toArray()))
            .registerTypeAdapter(OptionalLong.class, (JsonDeserializer<OptionalLong>) (array, type, json) ->
                    Arrays.stream(json.<long[]>deserialize(array, long[].class)).findFirst())
            .create();

    private Wire() {}

    public static String encode(Record value) {
        return Words.encode(GSON.toJson(value));
    }

    public static <T extends Record> T decode(String word, Class<T> type) {
        return GSON.fromJson(Words.decode(word), type);
    }
}
