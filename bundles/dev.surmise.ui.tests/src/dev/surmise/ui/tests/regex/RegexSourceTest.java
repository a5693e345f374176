package dev.surmise.ui.tests.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.regex.Mode;
import dev.surmise.ui.regex.source.Call;
import dev.surmise.ui.regex.source.RegexFinder;
import dev.surmise.ui.regex.source.RegexSite;
import dev.surmise.ui.tests.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.text.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** In these sources, § is the caret, and ' stands for a double quote. */
class RegexSourceTest extends Workbench {
    private static final String HEAD = "import java.util.regex.*; class A { String s; ";

    @Test
    void findsTheRegexAndItsModeInEachCall() throws Exception {
        finds("a\\d", Mode.MATCHES, "boolean b = s.matches('a§\\\\d');");
        finds("a", Mode.MATCHES, "boolean b = Pattern.matches('§a', s);");
        finds("a", Mode.FIND, "String[] b = s.sp§lit('a', 2);");
        finds("a", Mode.FIND, "String b = s.replaceAll('§a', 'b');");
        finds("a", Mode.FIND, "String b = s.replaceFirst('a', '§b');");
        finds("a", Mode.LOOKING_AT, "boolean b = Pattern.compile('§a').matcher(s).lookingAt();");
        finds("a", Mode.FIND, "Pattern p§p = Pattern.compile('a'); void f() { var m = this.pp.matcher(s); m.find(); }");
        assertEquals(
                Optional.empty(), site("Pattern p = Pattern.compile('§a');").mode());
    }

    @Test
    void followsConstantsAndTakesTheirFlags() throws Exception {
        String use = " boolean b = Pattern.compile(R, Pattern.DOTALL | Pattern.CASE_INSENSITIVE).matcher(s).find();";
        finds("(?is)ab", Mode.FIND, "static final String R = 'a' + '§b';" + use);
        finds("(?is)ab", Mode.FIND, "static final String R = 'ab';" + use.replace("(R", "(§R"));
        finds("a{3}", Mode.MATCHES, "void f() { String r = 'a{' + (1 + 2) + '}'; s.matches(§r); }");
        finds("(?i)a", Mode.MATCHES, "@Pattern(regexp = '§a', flags = {Pattern.Flag.CASE_INSENSITIVE}) String t;");
        finds("a\n b", Mode.MATCHES, "boolean b = s.matches('''\n   §a\n    b''');");
    }

    @Test
    void takesTheLimitAndTheReplacementFromTheCode() throws Exception {
        assertEquals(new Call.Split(0), site("Object b = s.split('§a');").call());
        assertEquals(
                new Call.Split(-1),
                site("Pattern p = Pattern.compile('§a'); Object b = p.split(s, -1);")
                        .call());
        assertEquals(
                new Call.ReplaceAll("$0x"),
                site("final String R = '§a'; Object b = s.replaceAll(R, '$0' + 'x');")
                        .call());
        assertEquals(
                new Call.ReplaceAll(""),
                site("Object b = Pattern.compile('§a').matcher(s).replaceAll('');")
                        .call());
        for (String unknown : List.of("split('§a', s.length())", "replaceAll('§a', s)", "replaceFirst('§a', '')")) {
            assertEquals(new Call.Match(), site("Object b = s." + unknown + ";").call(), unknown);
        }
    }

    @Test
    void readsQuotedPartsAndLiteralsThatGoToAnyLibrary() throws Exception {
        finds("\\Q.\\E+", Mode.FIND, "Object b = s.split(Pattern.quote('.') + '§+');");
        RegexSite site = site("Object b = new java.util.Scanner(s).useDelimiter('a' + ('§b' + 'c'));");
        assertEquals("abc", site.pattern());
        assertEquals(Optional.empty(), site.mode());
    }

    @Test
    void movesOnlyLiteralsToAConstantForATest() throws Exception {
        RegexSite site = site("int REGEX; @Pattern(regexp = '§a' + 'b') String t;");
        Document document = new Document(site.source());
        site.testableEditTo("a+b").apply(document);
        assertEquals(
                source("int REGEX; @Pattern(regexp = REGEX_2) String t;")
                        .replace("{ ", "{ static final String REGEX_2 = \"a+\" + \"b\"; "),
                document.get());
        assertEquals(
                Optional.empty(),
                site("void f() { final String d = 'd'; s.split('§a' + d); }").extraction());
    }

    @Test
    void saysWhyARegexCannotBeRepaired() {
        refuses("Put the caret", () -> site("int i = §1;"));
        refuses("depends on s,", () -> site("boolean b = s.matches('§a' + s);"));
        refuses("depends on r,", () -> site("void f() { String r = 'a'; r += s; s.matches(§r); }"));
        refuses("not constant", () -> site("Pattern p = Pattern.compile('§a', s.length());"));
        refuses("LITERAL", () -> site("Pattern p = Pattern.compile('§a', Pattern.LITERAL);"));
        refuses("its declaration", () -> site("boolean b = s.matches(§java.util.jar.JarFile.MANIFEST_NAME);"));
    }

    @Test
    void editsOnlyTheLiteralsThatChange() throws Exception {
        edits(
                "Object b = s.split('§\\u0041' /* c */ + 'b');",
                "Ab\\\"",
                "Object b = s.split('\\u0041' /* c */ + 'b\\\\\\'');");
        edits("Object p = Pattern.compile('§a', 2);", "(?i)a+", "Object p = Pattern.compile('a+', 2);");
        edits("Object p = Pattern.compile('§a', 2);", "a", "Object p = Pattern.compile('(?-i)a', 2);");
        edits(
                "String t = '''\r\n  §a\\\r\n  b\r\n  c''';",
                "a+b\n\\dc",
                "String t = '''\r\n  a+\\\r\n  b\r\n  \\\\dc''';");
    }

    @Test
    void changesAConstantOnlyIfNothingElseCanUseIt() throws Exception {
        String code = "private final String D = 'd'; Object b = s.split('§x' + D);";
        edits(code, "xe", "private final String D = 'e'; Object b = s.split('x' + D);");
        refuses("would change D,", () -> site(code + " String t = D;").editTo("xe"));
        refuses("would change D,", () -> site(code.replace("private", "public")).editTo("xe"));
    }

    @Test
    void theCompilerReadsAnEditedLiteralAsTheNewRegex() throws Exception {
        Random random = new Random(1);
        String alphabet = "\\\" \n\r\t1u\u00e9a";
        for (String code : List.of(
                "String t = '§a\\1 \\\\u' + '' + 'b\\'';",
                "String t = '''\n   §a \\\n  \\'b \\s\n\n   c\n  ''' + 'd';")) {
            for (int i = 0; i < 40; i++) {
                RegexSite site = site(code);
                StringBuilder pattern = new StringBuilder(site.pattern());
                for (int edit = 0; edit < 2; edit++) {
                    int at = random.nextInt(pattern.length() + 1);
                    int letter = random.nextInt(alphabet.length());
                    pattern.replace(at, at + random.nextInt(3), alphabet.substring(letter, letter + random.nextInt(2)));
                }
                String edited = edited(site, pattern.toString());
                assertEquals(
                        pattern.toString(), find(edited, edited.indexOf("t = ")).pattern(), edited);
            }
        }
    }

    private void finds(String pattern, Mode mode, String members) throws CoreException {
        RegexSite site = site(members);
        assertEquals(pattern, site.pattern(), members);
        assertEquals(Optional.of(mode), site.mode(), members);
    }

    private void edits(String members, String pattern, String expected) throws Exception {
        assertEquals(source(expected), edited(site(members), pattern));
    }

    private static void refuses(String words, Executable attempt) {
        String message = assertThrows(CoreException.class, attempt).getMessage();
        assertTrue(message.contains(words), message);
    }

    private static String edited(RegexSite site, String pattern) throws Exception {
        Document document = new Document(site.source());
        site.editTo(pattern).apply(document);
        return document.get();
    }

    private RegexSite site(String members) throws CoreException {
        String source = source(members);
        return find(source.replace("§", ""), source.indexOf('§'));
    }

    private RegexSite find(String source, int offset) throws CoreException {
        return RegexFinder.find(JavaCore.createCompilationUnitFrom(file("src/A.java", source)), offset);
    }

    private static String source(String members) {
        return HEAD + members.replace('\'', '"') + " }";
    }
}
