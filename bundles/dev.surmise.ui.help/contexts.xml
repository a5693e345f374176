<?xml version="1.0" encoding="UTF-8"?>
<!-- One for each HelpPage. With one topic and no description, F1 goes straight to the page. -->
<contexts>
  <context id="adapter"><topic label="Make an adapter" href="html/docs/eclipse.html#make-an-adapter"/></context>
  <context id="examples"><topic label="Try the examples" href="html/docs/eclipse.html#try-the-examples"/></context>
  <context id="learning"><topic label="Learn" href="html/docs/eclipse.html#learn"/></context>
  <context id="learning_from_logs"><topic label="Learn from a log" href="html/docs/eclipse.html#learn-from-a-log"/></context>
  <context id="saved_runs"><topic label="Save and resume" href="html/docs/eclipse.html#save-and-resume"/></context>
  <context id="editor"><topic label="Edit a specification" href="html/docs/editor.html"/></context>
  <context id="diagram"><topic label="See an automaton as a diagram" href="html/docs/diagram.html"/></context>
  <context id="check"><topic label="Check a system against its spec" href="html/docs/checking.html#in-eclipse"/></context>
  <context id="junit"><topic label="Guard the build with JUnit" href="html/docs/junit.html"/></context>
  <context id="compare"><topic label="Compare two specifications" href="html/docs/diff.html#in-eclipse"/></context>
  <context id="uppaal"><topic label="Import from UPPAAL" href="html/docs/uppaal.html#what-is-read"/></context>
  <context id="repair"><topic label="Repair a regex" href="html/docs/repair-in-eclipse.html"/></context>
  <context id="regex_oracles"><topic label="Oracles for a repair" href="html/docs/repair-in-eclipse.html#oracles"/></context>
  <context id="infer"><topic label="Infer a state machine" href="html/docs/infer-in-eclipse.html"/></context>
  <context id="check_traces"><topic label="Check traces" href="html/docs/infer-in-eclipse.html#check-traces"/></context>
  <context id="tests_dialog"><topic label="Generate tests" href="html/docs/tests-in-eclipse.html#the-dialog"/></context>
  <context id="tests_view"><topic label="The Generated Tests view" href="html/docs/tests-in-eclipse.html#the-generated-tests-view"/></context>
  <context id="tests_preview"><topic label="Add generated tests" href="html/docs/tests-in-eclipse.html#the-preview"/></context>
  <context id="contracts_dialog"><topic label="Infer contracts" href="html/docs/contracts-in-eclipse.html#the-dialog"/></context>
  <context id="contracts_view"><topic label="The Contracts view" href="html/docs/contracts-in-eclipse.html#the-contracts-view"/></context>
  <context id="insert_jml"><topic label="Insert JML" href="html/docs/contracts-in-eclipse.html#insert-jml"/></context>
</contexts>
