<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon icon="icons/automaton.png" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler class="dev.surmise.ui.editor.colouring.Colourer" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.reconcilers">
    <reconciler class="dev.surmise.ui.editor.EditorSetup" contentType="dev.surmise.ui.specification"/>
    <reconciler class="dev.surmise.ui.editor.problems.LiveProblems" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler class="dev.surmise.ui.editor.folding.Folding" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.highlightReconcilers">
    <highlightReconciler class="dev.surmise.ui.editor.occurrences.MarkedOccurrences" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor class="dev.surmise.ui.editor.completion.Completion" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.quickAssistProcessors">
    <quickAssistProcessor class="dev.surmise.ui.editor.problems.QuickFixes" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy class="dev.surmise.ui.editor.source.Indentation" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <provider class="dev.surmise.ui.editor.source.Braces" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="dev.surmise.ui.editor.hover" class="dev.surmise.ui.editor.hover.Hover" contentType="dev.surmise.ui.specification"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="dev.surmise.ui.editor.declaration" name="Surmise Declaration"
        class="dev.surmise.ui.editor.navigation.DeclarationLinks" targetId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="dev.surmise.ui.editor.links" label="Surmise" class="dev.surmise.ui.editor.links.CommandLinks">
      <enabledWhen>
        <with variable="editor"><test property="dev.surmise.ui.editor.editsSpecification"/></with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="dev.surmise.ui.editor.references" class="dev.surmise.ui.editor.references.ReferencesPage"
        searchResultClass="dev.surmise.ui.editor.references.References"/>
  </extension>

  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="dev.surmise.ui.editor.colours" label="Surmise Editor"/>
    <colorDefinition id="dev.surmise.ui.editor.colour.keyword" categoryId="dev.surmise.ui.editor.colours" label="Keywords" value="127,0,85"/>
    <colorDefinition id="dev.surmise.ui.editor.colour.input" categoryId="dev.surmise.ui.editor.colours" label="Inputs" value="9,88,200"/>
    <colorDefinition id="dev.surmise.ui.editor.colour.output" categoryId="dev.surmise.ui.editor.colours" label="Outputs" value="176,76,0"/>
    <colorDefinition id="dev.surmise.ui.editor.colour.time" categoryId="dev.surmise.ui.editor.colours" label="Times" value="0,118,112"/>
    <colorDefinition id="dev.surmise.ui.editor.colour.string" categoryId="dev.surmise.ui.editor.colours" label="Strings" value="46,118,30"/>
    <colorDefinition id="dev.surmise.ui.editor.colour.pattern" categoryId="dev.surmise.ui.editor.colours" label="Patterns" value="176,36,72"/>
    <colorDefinition id="dev.surmise.ui.editor.colour.comment" categoryId="dev.surmise.ui.editor.colours" label="Comments" value="104,112,122"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="dev.surmise.ui.editor.startup.SpecificationWatch"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="problem" name="Surmise Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="dev.surmise.ui.editor.problem" class="dev.surmise.ui.editor.problems.MarkerFixes"/>
  </extension>
  <!-- The editor underlines the problems of the text as it is now. So the saved file's markers are not drawn there. -->
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="dev.surmise.ui.editor.savedProblem" markerType="dev.surmise.ui.editor.problem"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="dev.surmise.ui.editor.savedProblem" label="Saved Surmise Problems"
        includeOnPreferencePage="false" contributesToHeader="false"
        colorPreferenceKey="surmiseSavedProblemColor" colorPreferenceValue="128,128,128"
        textPreferenceKey="surmiseSavedProblemInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="surmiseSavedProblemInOverviewRuler" overviewRulerPreferenceValue="false"
        verticalRulerPreferenceKey="surmiseSavedProblemInVerticalRuler" verticalRulerPreferenceValue="false"/>
  </extension>

  <!-- The test does not start this bundle. Opening a specification has done that before it matters. -->
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="dev.surmise.ui.editor.tester" namespace="dev.surmise.ui.editor" properties="editsSpecification"
        type="org.eclipse.ui.IWorkbenchPart" class="dev.surmise.ui.editor.SpecificationTester"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.surmise.ui.editor.active">
      <with variable="activeContexts">
        <iterate operator="or" ifEmpty="false"><equals value="dev.surmise.ui.editor.context"/></iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="dev.surmise.ui.editor.context" name="Editing Surmise Specifications"
        parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.editor.openDeclaration" categoryId="dev.surmise.ui.commands" name="Open Declaration"
        description="Go to where the name is declared, and from there into the Java adapter"/>
    <command id="dev.surmise.ui.editor.quickOutline" categoryId="dev.surmise.ui.commands" name="Quick Outline"
        description="Go to a declaration by its name"/>
    <command id="dev.surmise.ui.editor.rename" categoryId="dev.surmise.ui.commands" name="Rename..."
        description="Rename the name at the caret, and all its uses"/>
    <command id="dev.surmise.ui.editor.format" categoryId="dev.surmise.ui.commands" name="Format"
        description="Lay out the specification"/>
    <command id="dev.surmise.ui.editor.toggleComment" categoryId="dev.surmise.ui.commands" name="Toggle Comment"
        description="Comment the selected lines out, or in again"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.editor.openDeclaration" class="dev.surmise.ui.editor.navigation.OpenDeclarationHandler">
      <activeWhen><reference definitionId="dev.surmise.ui.editor.active"/></activeWhen>
    </handler>
    <handler commandId="dev.surmise.ui.editor.quickOutline" class="dev.surmise.ui.editor.outline.QuickOutlineHandler">
      <activeWhen><reference definitionId="dev.surmise.ui.editor.active"/></activeWhen>
    </handler>
    <handler commandId="dev.surmise.ui.editor.rename" class="dev.surmise.ui.editor.rename.RenameHandler">
      <activeWhen><reference definitionId="dev.surmise.ui.editor.active"/></activeWhen>
    </handler>
    <handler commandId="dev.surmise.ui.editor.format" class="dev.surmise.ui.editor.source.FormatHandler">
      <activeWhen><reference definitionId="dev.surmise.ui.editor.active"/></activeWhen>
    </handler>
    <handler commandId="dev.surmise.ui.editor.toggleComment" class="dev.surmise.ui.editor.source.ToggleCommentHandler">
      <activeWhen><reference definitionId="dev.surmise.ui.editor.active"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="dev.surmise.ui.editor.references.FindReferencesHandler">
      <activeWhen><reference definitionId="dev.surmise.ui.editor.active"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F3" commandId="dev.surmise.ui.editor.openDeclaration" contextId="dev.surmise.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+O" commandId="dev.surmise.ui.editor.quickOutline" contextId="dev.surmise.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="dev.surmise.ui.editor.rename" contextId="dev.surmise.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F" commandId="dev.surmise.ui.editor.format" contextId="dev.surmise.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="dev.surmise.ui.editor.toggleComment" contextId="dev.surmise.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+7" commandId="dev.surmise.ui.editor.toggleComment" contextId="dev.surmise.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+C" commandId="dev.surmise.ui.editor.toggleComment" contextId="dev.surmise.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+R" platform="cocoa" commandId="dev.surmise.ui.editor.rename" contextId="dev.surmise.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?after=group.open">
      <command commandId="dev.surmise.ui.editor.openDeclaration">
        <visibleWhen><reference definitionId="dev.surmise.ui.editor.active"/></visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.editor.quickOutline">
        <visibleWhen><reference definitionId="dev.surmise.ui.editor.active"/></visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.editor.rename">
        <visibleWhen><reference definitionId="dev.surmise.ui.editor.active"/></visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.editor.format">
        <visibleWhen><reference definitionId="dev.surmise.ui.editor.active"/></visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.editor.toggleComment">
        <visibleWhen><reference definitionId="dev.surmise.ui.editor.active"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
