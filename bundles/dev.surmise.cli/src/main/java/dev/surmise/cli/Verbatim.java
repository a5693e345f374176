package dev.surmise.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Stack;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Takes an option's value as it is, even if it looks like an option, as a regex or an example may. */
final class Verbatim implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> arguments, ArgSpec option, CommandSpec command) {
        String name = ((OptionSpec) option).longestName();
        int count = option.arity().min();
        if (arguments.size() < count) {
            throw new ParameterException(
                    command.commandLine(), name + " needs " + (count == 1 ? "a value." : option.paramLabel() + "."));
        }
        if (option.isMultiValue()) {
            List<String> values =
                    new ArrayList<>(Objects.requireNonNullElse(option.<List<String>>getValue(), List.of()));
            for (int i = 0; i < count; i++) {
                values.add(arguments.pop());
            }
            option.setValue(values);
        } else if (option.getValue() == null) {
            option.setValue(arguments.pop());
        } else {
            throw new ParameterException(command.commandLine(), "Give " + name + " only once.");
        }
    }
}
