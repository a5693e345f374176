package dev.surmise.contracts.report;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.surmise.contracts.Breach;
import dev.surmise.contracts.Clause;
import dev.surmise.contracts.ContractFiles;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.Fault;
import dev.surmise.contracts.MethodContract;
import java.util.List;
import java.util.function.Function;

/** The report for programs. docs/contracts.md describes its keys. */
public final class JsonReport {

    private static final Gson PRINTER = new Gson();

    private JsonReport() {}

    public static JsonElement of(List<Contracts> classes) {
        return array(classes, JsonReport::ofClass);
    }

    private static JsonObject ofClass(Contracts contracts) {
        JsonObject json = new JsonObject();
        json.addProperty("class", contracts.className());
        json.addProperty("complete", contracts.complete());
        json.add("files", array(ContractFiles.of(contracts), file -> new JsonPrimitive(file.path())));
        json.add("invariants", array(contracts.invariants(), JsonReport::ofClause));
        json.add("methods", array(contracts.methods(), JsonReport::ofMethod));
        json.add("breaches", array(contracts.breaches(), JsonReport::ofBreach));
        json.add("networks", array(contracts.networks(), network -> PRINTER.toJsonTree(network.report())));
        json.add("findings", dev.surmise.testgen.report.JsonReport.findings(contracts.findings()));
        json.add("notes", PRINTER.toJsonTree(contracts.notes()));
        return json;
    }

    private static JsonObject ofMethod(MethodContract method) {
        JsonObject json = new JsonObject();
        json.addProperty("class", method.declaringClass());
        json.addProperty("name", method.name());
        json.addProperty("descriptor", method.descriptor());
        json.addProperty("signature", method.signature());
        json.addProperty("calls", method.calls());
        json.addProperty("faults", method.faults());
        json.addProperty("faultsCaught", method.faultsCaught());
        json.add("clauses", array(method.clauses(), JsonReport::ofClause));
        return json;
    }

    private static JsonObject ofClause(Clause clause) {
        JsonObject json = new JsonObject();
        json.addProperty("jml", clause.jml());
        json.addProperty("support", clause.support());
        json.add("faults", array(clause.faults(), JsonReport::ofFault));
        return json;
    }

    private static JsonObject ofFault(Fault fault) {
        JsonObject json = new JsonObject();
        json.addProperty("class", fault.className());
        json.addProperty("method", fault.method());
        json.addProperty("line", fault.line());
        json.addProperty("change", fault.change());
        return json;
    }

    private static JsonObject ofBreach(Breach breach) {
        JsonObject json = new JsonObject();
        json.addProperty("method", breach.method());
        json.add("broken", PRINTER.toJsonTree(breach.broken()));
        json.add("statements", PRINTER.toJsonTree(breach.statements()));
        return json;
    }

    private static <T> JsonElement array(List<T> items, Function<T, JsonElement> describe) {
        return PRINTER.toJsonTree(items.stream().map(describe).toList());
    }
}
