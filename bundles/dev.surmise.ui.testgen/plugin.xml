<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.generateTests" categoryId="dev.surmise.ui.commands" name="Generate Tests"
        description="Generate JUnit tests for the selected class, method or package"
        defaultHandler="dev.surmise.ui.testgen.GenerateHandler"/>
    <command id="dev.surmise.ui.testgen.cancel" categoryId="dev.surmise.ui.commands" name="Stop Generating Tests"
        description="Stop the search, and keep the tests so far"/>
    <command id="dev.surmise.ui.testgen.add" categoryId="dev.surmise.ui.commands" name="Add Generated Tests"
        description="Add the tests to the project through a preview, and run them"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.surmise.ui.testgen.applies">
      <or>
        <with variable="activePartId">
          <or>
            <equals value="org.eclipse.jdt.ui.CompilationUnitEditor"/>
            <equals value="org.eclipse.jdt.ui.ClassFileEditor"/>
          </or>
        </with>
        <with variable="selection">
          <iterate ifEmpty="false">
            <or>
              <instanceof value="org.eclipse.jdt.core.IMethod"/>
              <instanceof value="org.eclipse.jdt.core.IType"/>
              <instanceof value="org.eclipse.jdt.core.ITypeRoot"/>
              <instanceof value="org.eclipse.jdt.core.IPackageFragment"/>
            </or>
          </iterate>
        </with>
      </or>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=learn">
      <command commandId="dev.surmise.ui.generateTests" label="Generate Tests…" mnemonic="G" icon="icons/tests.png">
        <visibleWhen checkEnabled="false"><reference definitionId="dev.surmise.ui.testgen.applies"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:dev.surmise.ui.testgen.view">
      <command commandId="dev.surmise.ui.testgen.cancel" icon="icons/cancel.png"/>
      <command commandId="dev.surmise.ui.testgen.add" icon="icons/tests.png" label="Add Tests…" mode="FORCE_TEXT"/>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="dev.surmise.ui.testgen.view" name="Generated Tests" category="dev.surmise.ui.views" icon="icons/tests.png"
        class="dev.surmise.ui.testgen.view.ReportView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="dev.surmise.ui.testgen.view" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ltk.ui.refactoring.changePreviewViewers">
    <changePreviewViewer id="dev.surmise.ui.testgen.newFile" class="dev.surmise.ui.testgen.change.NewFilePreview">
      <enablement><instanceof value="dev.surmise.ui.change.NewFileChange"/></enablement>
    </changePreviewViewer>
    <changePreviewViewer id="dev.surmise.ui.testgen.buildPath" class="dev.surmise.ui.testgen.change.BuildPathPreview">
      <enablement><instanceof value="dev.surmise.ui.testgen.change.BuildPathChange"/></enablement>
    </changePreviewViewer>
  </extension>

  <extension point="org.eclipse.core.resources.markers" id="unreached" name="Branch Not Reached">
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="dev.surmise.ui.testgen.unreached" markerType="dev.surmise.ui.testgen.unreached"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="dev.surmise.ui.testgen.unreached" label="Branches Not Reached (Surmise)" icon="icons/unreached.png"
        colorPreferenceKey="surmise.unreached.color" colorPreferenceValue="217,130,20"
        textPreferenceKey="surmise.unreached.text" textPreferenceValue="false"
        overviewRulerPreferenceKey="surmise.unreached.overview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="surmise.unreached.ruler" verticalRulerPreferenceValue="true"/>
  </extension>
</plugin>
