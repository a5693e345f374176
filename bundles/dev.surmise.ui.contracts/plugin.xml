<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.inferContracts" categoryId="dev.surmise.ui.commands" name="Infer Contracts"
        description="Infer the invariants and postconditions of the selected class or method"
        defaultHandler="dev.surmise.ui.contracts.InferHandler"/>
    <command id="dev.surmise.ui.contracts.cancel" categoryId="dev.surmise.ui.commands" name="Stop Inferring Contracts"
        description="Stop the inference, and keep the contracts that are finished"/>
    <command id="dev.surmise.ui.contracts.tickAll" categoryId="dev.surmise.ui.commands" name="Tick All Clauses or None"
        description="Tick all clauses, or none if all are ticked"/>
    <command id="dev.surmise.ui.contracts.insert" categoryId="dev.surmise.ui.commands" name="Insert Contracts as JML"
        description="Insert the ticked clauses into the class as comments, through a preview"/>
    <command id="dev.surmise.ui.contracts.add" categoryId="dev.surmise.ui.commands" name="Add Contract Tests"
        description="Add the ticked clauses to the project as tests through a preview, and run them"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.surmise.ui.contracts.applies">
      <and>
        <reference definitionId="dev.surmise.ui.testgen.applies"/>
        <not>
          <with variable="selection">
            <iterate ifEmpty="false" operator="or"><instanceof value="org.eclipse.jdt.core.IPackageFragment"/></iterate>
          </with>
        </not>
      </and>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=learn">
      <command commandId="dev.surmise.ui.inferContracts" label="Infer Contracts…" mnemonic="o" icon="icons/contracts.png">
        <visibleWhen checkEnabled="false"><reference definitionId="dev.surmise.ui.contracts.applies"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:dev.surmise.ui.contracts.view">
      <command commandId="dev.surmise.ui.contracts.cancel" icon="platform:/plugin/dev.surmise.ui.testgen/icons/cancel.png"/>
      <command commandId="dev.surmise.ui.contracts.tickAll" icon="icons/tick.png"/>
      <command commandId="dev.surmise.ui.contracts.insert" icon="icons/contracts.png" label="Insert JML…" mode="FORCE_TEXT"/>
      <command commandId="dev.surmise.ui.contracts.add" icon="platform:/plugin/dev.surmise.ui.testgen/icons/tests.png"
          label="Add Tests…" mode="FORCE_TEXT"/>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="dev.surmise.ui.contracts.view" name="Contracts" category="dev.surmise.ui.views" icon="icons/contracts.png"
        class="dev.surmise.ui.contracts.view.ContractsView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="dev.surmise.ui.contracts.view" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
</plugin>
