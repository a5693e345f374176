package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.internal.Names;
import jakarta.inject.Singleton;
import java.util.function.UnaryOperator;
import org.eclipse.xtext.conversion.IValueConverter;
import org.eclipse.xtext.conversion.ValueConverter;
import org.eclipse.xtext.conversion.impl.AbstractDeclarativeValueConverterService;
import org.eclipse.xtext.nodemodel.INode;
import org.jspecify.annotations.Nullable;

/** Lets Xtext read and write names and strings as {@link Names} does. */
@Singleton
public class ValueConverters extends AbstractDeclarativeValueConverterService {
    @ValueConverter(rule = "Name")
    public IValueConverter<String> name() {
        return new Converter(Names::spell);
    }

    @ValueConverter(rule = "STRING")
    public IValueConverter<String> string() {
        return new Converter(Names::quote);
    }

    private record Converter(UnaryOperator<String> spelling) implements IValueConverter<String> {
        @Override
        public @Nullable String toValue(@Nullable String text, INode node) {
            return text == null ? null : Names.read(text);
        }

        @Override
        public String toString(String value) {
            return spelling.apply(value);
        }
    }
}
