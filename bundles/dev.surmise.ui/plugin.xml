<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="specification" name="Surmise Specification" base-type="org.eclipse.core.runtime.text"
        file-extensions="surmise" default-charset="UTF-8"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="dev.surmise.ui.specification" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="dev.surmise.ui.views" name="Surmise"/>
  </extension>

  <!-- The editor's links run these commands, and other bundles handle them. Without parameters, the caret decides. -->
  <extension point="org.eclipse.ui.commands">
    <category id="dev.surmise.ui.commands" name="Surmise"/>
    <command id="dev.surmise.ui.learn" categoryId="dev.surmise.ui.commands" name="Learn Automaton"
        description="Learn the automaton from its system">
      <commandParameter id="automaton" name="Automaton" optional="true"/>
    </command>
    <command id="dev.surmise.ui.check" categoryId="dev.surmise.ui.commands" name="Check Specification"
        description="Test the file's systems against their automata, and its regexes against their examples">
      <commandParameter id="automaton" name="Automaton" optional="true"/>
    </command>
    <command id="dev.surmise.ui.showDiagram" categoryId="dev.surmise.ui.commands" name="Show Diagram"
        description="Draw the automaton beside its text">
      <commandParameter id="regex" name="Regex" optional="true"/>
      <commandParameter id="automaton" name="Automaton" optional="true"/>
    </command>
    <command id="dev.surmise.ui.repairBlock" categoryId="dev.surmise.ui.commands" name="Repair Regex Block"
        description="Repair the block's pattern against its oracle and examples">
      <commandParameter id="regex" name="Regex" optional="true"/>
    </command>
    <command id="dev.surmise.ui.stepScenario" categoryId="dev.surmise.ui.commands" name="Step Through Scenario"
        description="Follow the scenario in the diagram">
      <commandParameter id="automaton" name="Automaton" optional="true"/>
      <commandParameter id="scenario" name="Scenario" optional="true"/>
    </command>
    <command id="dev.surmise.ui.debugScenario" categoryId="dev.surmise.ui.commands" name="Debug Scenario"
        description="Replay the scenario on the system, and stop at breakpoints">
      <commandParameter id="automaton" name="Automaton" optional="true"/>
      <commandParameter id="scenario" name="Scenario" optional="true"/>
    </command>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.surmise.ui.inSpecificationEditor">
      <and>
        <with variable="activePart"><instanceof value="org.eclipse.ui.texteditor.ITextEditor"/></with>
        <with variable="activeEditorInput">
          <adapt type="org.eclipse.core.resources.IFile">
            <test property="org.eclipse.core.resources.extension" value="surmise"/>
          </adapt>
        </with>
      </and>
    </definition>
    <definition id="dev.surmise.ui.onSpecification">
      <or>
        <reference definitionId="dev.surmise.ui.inSpecificationEditor"/>
        <with variable="selection">
          <count value="1"/>
          <iterate>
            <adapt type="org.eclipse.core.resources.IFile">
              <test property="org.eclipse.core.resources.extension" value="surmise"/>
            </adapt>
          </iterate>
        </with>
      </or>
    </definition>
  </extension>

  <!-- The one submenu. Eclipse hides it where none of its items is visible. -->
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <menu id="dev.surmise.ui.menu" label="Surmise">
        <separator name="learn"/>
        <separator name="show"/>
        <separator name="debug"/>
      </menu>
    </menuContribution>
  </extension>
</plugin>
