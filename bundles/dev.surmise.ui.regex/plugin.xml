<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.repairRegex" categoryId="dev.surmise.ui.commands" name="Repair Regular Expression"
        description="Repair the regular expression at the caret against a method, examples or your own answers"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.repairRegex" class="dev.surmise.ui.regex.RepairHandler">
      <activeWhen>
        <with variable="activeEditorId"><equals value="org.eclipse.jdt.ui.CompilationUnitEditor"/></with>
      </activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=learn">
      <command commandId="dev.surmise.ui.repairRegex" label="Repair Regular Expression…" mnemonic="R"
          icon="icons/repair.png">
        <visibleWhen checkEnabled="false">
          <with variable="activePartId"><equals value="org.eclipse.jdt.ui.CompilationUnitEditor"/></with>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.jdt.ui.quickAssistProcessors">
    <quickAssistProcessor id="dev.surmise.ui.regex.assist" name="Repair Regular Expression"
        class="dev.surmise.ui.regex.RepairAssist"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.repairBlock" class="dev.surmise.ui.regex.RepairBlockHandler">
      <activeWhen><reference definitionId="dev.surmise.ui.inSpecificationEditor"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=learn">
      <command commandId="dev.surmise.ui.repairBlock" label="Repair Regular Expression…" icon="icons/repair.png">
        <visibleWhen checkEnabled="false"><reference definitionId="dev.surmise.ui.inSpecificationEditor"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
