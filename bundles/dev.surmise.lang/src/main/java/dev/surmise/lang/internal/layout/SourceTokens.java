package dev.surmise.lang.internal.layout;

import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.Document;
import dev.surmise.lang.internal.syntax.EdgeDecl;
import dev.surmise.lang.internal.syntax.GrammarDecl;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.lang.internal.syntax.NameList;
import dev.surmise.lang.internal.syntax.OutputUse;
import dev.surmise.lang.internal.syntax.PatternLiteral;
import dev.surmise.lang.internal.syntax.RegexDecl;
import dev.surmise.lang.internal.syntax.ScenarioDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Splits a text without syntax errors into tokens that, joined, give the text again. */
public final class SourceTokens {
    private static final Set<String> PREFIXES = Set.of(".", "#", "-", "(");

    private final Map<Integer, Role> starts = new HashMap<>();

    private SourceTokens() {}

    public static List<Token> of(Document document) {
        SourceTokens source = new SourceTokens();
        document.getAutomata().forEach(source::markStarts);
        document.getRegexes().forEach(source::markRegex);
        for (GrammarDecl grammar : document.getGrammars()) {
            source.mark(grammar, Role.AUTOMATON);
            grammar.getRules().forEach(rule -> source.mark(rule, Role.HEADER));
        }
        List<Token> tokens = new ArrayList<>();
        String space = "";
        String previous = "";
        for (ILeafNode leaf : NodeModelUtils.getNode(document).getRootNode().getLeafNodes()) {
            String text = leaf.getText();
            if (!leaf.isHidden()) {
                tokens.add(
                        new Token(space, text, PREFIXES.contains(previous) ? Role.ATTACHED : source.role(leaf, text)));
                previous = text;
                space = "";
            } else if (text.startsWith("/")) {
                tokens.add(new Token(space, text, Role.COMMENT));
                space = "";
            } else {
                space = text;
            }
        }
        tokens.add(Token.END.after(space));
        return tokens;
    }

    private void markStarts(AutomatonDecl automaton) {
        mark(automaton, Role.AUTOMATON);
        automaton.getSystems().forEach(system -> mark(system, Role.HEADER));
        for (NameList list : automaton.getLists()) {
            mark(list, Role.HEADER);
            list.getNames().stream().skip(1).forEach(name -> mark(name, Role.ITEM));
        }
        for (LocationDecl location : automaton.getLocations()) {
            mark(location, Role.LOCATION);
            location.getEdges().forEach(edge -> mark(edge, Role.EDGE));
        }
        for (ScenarioDecl scenario : automaton.getScenarios()) {
            mark(scenario, Role.SCENARIO);
            scenario.getSteps().forEach(step -> mark(step, step instanceof OutputUse ? Role.REPLY : Role.STEP));
        }
    }

    private void markRegex(RegexDecl regex) {
        mark(regex, Role.AUTOMATON);
        for (EObject line : regex.eContents()) {
            if (!(line instanceof PatternLiteral)) {
                mark(line, Role.HEADER);
                line.eContents().stream().skip(1).forEach(text -> mark(text, Role.ITEM));
            }
        }
    }

    private void mark(EObject element, Role role) {
        starts.put(NodeModelUtils.getNode(element).getOffset(), role);
    }

    private Role role(ILeafNode leaf, String text) {
        Role other = starts.getOrDefault(leaf.getOffset(), Role.WORD);
        return switch (text) {
            case "{" -> Role.OPEN;
            case "}" -> Role.CLOSE;
            case "?", "!", ",", ".", "#", ")", "*", "+" -> Role.ATTACHED;
            case "|" -> Role.ITEM;
            case "->" -> Role.TARGET;
            case "when" -> isKeywordOfEdge(leaf) && other != Role.EDGE ? Role.GUARD : other;
            case "reset" -> isKeywordOfEdge(leaf) ? Role.RESET : other;
            case "seen" -> isKeywordOfEdge(leaf) ? Role.TRAFFIC : other;
            default -> other;
        };
    }

    private static boolean isKeywordOfEdge(ILeafNode leaf) {
        return GrammarUtil.containingRule(leaf.getGrammarElement()).getName().equals(EdgeDecl.class.getSimpleName());
    }
}
