<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="dev.surmise.ui.diagram.view" name="Diagram" category="dev.surmise.ui.views" icon="icons/diagram.png"
        class="dev.surmise.ui.diagram.internal.DiagramView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="dev.surmise.ui.diagram.view" relative="org.eclipse.ui.editorss" relationship="right" ratio="0.5" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.diagram.zoomIn" categoryId="dev.surmise.ui.commands" name="Zoom In"
        description="Enlarge the diagram" defaultHandler="dev.surmise.ui.diagram.internal.ViewHandler"/>
    <command id="dev.surmise.ui.diagram.zoomOut" categoryId="dev.surmise.ui.commands" name="Zoom Out"
        description="Shrink the diagram" defaultHandler="dev.surmise.ui.diagram.internal.ViewHandler"/>
    <command id="dev.surmise.ui.diagram.fit" categoryId="dev.surmise.ui.commands" name="Fit Diagram"
        description="Show the whole diagram" defaultHandler="dev.surmise.ui.diagram.internal.ViewHandler"/>
    <command id="dev.surmise.ui.diagram.export" categoryId="dev.surmise.ui.commands" name="Export Diagram..."
        description="Save the diagram as SVG, PNG, DOT or UPPAAL XML" defaultHandler="dev.surmise.ui.diagram.internal.ViewHandler"/>
    <command id="dev.surmise.ui.diagram.nextStep" categoryId="dev.surmise.ui.commands" name="Next Step"
        description="Take the next step of the run in the diagram" defaultHandler="dev.surmise.ui.diagram.internal.ViewHandler"/>
    <command id="dev.surmise.ui.diagram.previousStep" categoryId="dev.surmise.ui.commands" name="Previous Step"
        description="Take back a step of the run in the diagram" defaultHandler="dev.surmise.ui.diagram.internal.ViewHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.surmise.ui.showDiagram" icon="icons/diagram.png"/>
    <image commandId="dev.surmise.ui.diagram.zoomIn" icon="icons/zoom-in.png"/>
    <image commandId="dev.surmise.ui.diagram.zoomOut" icon="icons/zoom-out.png"/>
    <image commandId="dev.surmise.ui.diagram.fit" icon="icons/fit.png"/>
    <image commandId="dev.surmise.ui.diagram.export" icon="icons/export.png"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.showDiagram" class="dev.surmise.ui.diagram.internal.ShowHandler"/>
    <handler commandId="dev.surmise.ui.stepScenario" class="dev.surmise.ui.diagram.internal.ShowHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=show">
      <command commandId="dev.surmise.ui.showDiagram">
        <visibleWhen><reference definitionId="dev.surmise.ui.inSpecificationEditor"/></visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.stepScenario">
        <visibleWhen><reference definitionId="dev.surmise.ui.inSpecificationEditor"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:dev.surmise.ui.diagram.view">
      <command commandId="dev.surmise.ui.diagram.zoomIn" tooltip="Zoom In (+)"/>
      <command commandId="dev.surmise.ui.diagram.zoomOut" tooltip="Zoom Out (-)"/>
      <command commandId="dev.surmise.ui.diagram.fit" tooltip="Fit Diagram (0)"/>
      <command commandId="dev.surmise.ui.diagram.export" tooltip="Export Diagram..."/>
    </menuContribution>
  </extension>

  <!-- One colour for each Ink. -->
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="dev.surmise.ui.diagram.colours" label="Surmise Diagram"/>
    <colorDefinition id="dev.surmise.ui.diagram.paper" categoryId="dev.surmise.ui.diagram.colours" label="Background" value="255,255,255"/>
    <colorDefinition id="dev.surmise.ui.diagram.text" categoryId="dev.surmise.ui.diagram.colours" label="Location name" value="28,39,51"/>
    <colorDefinition id="dev.surmise.ui.diagram.line" categoryId="dev.surmise.ui.diagram.colours" label="Edge" value="117,129,143"/>
    <colorDefinition id="dev.surmise.ui.diagram.label" categoryId="dev.surmise.ui.diagram.colours" label="Label background" value="244,246,249"/>
    <colorDefinition id="dev.surmise.ui.diagram.location" categoryId="dev.surmise.ui.diagram.colours" label="Location background" value="230,238,251"/>
    <colorDefinition id="dev.surmise.ui.diagram.border" categoryId="dev.surmise.ui.diagram.colours" label="Location border" value="74,103,150"/>
    <colorDefinition id="dev.surmise.ui.diagram.input" categoryId="dev.surmise.ui.diagram.colours" label="Input" value="9,88,200"/>
    <colorDefinition id="dev.surmise.ui.diagram.output" categoryId="dev.surmise.ui.diagram.colours" label="Output" value="176,76,0"/>
    <colorDefinition id="dev.surmise.ui.diagram.guard" categoryId="dev.surmise.ui.diagram.colours" label="Guard" value="0,118,112"/>
    <colorDefinition id="dev.surmise.ui.diagram.reset" categoryId="dev.surmise.ui.diagram.colours" label="Reset" value="102,112,124"/>
    <colorDefinition id="dev.surmise.ui.diagram.selection" categoryId="dev.surmise.ui.diagram.colours" label="Selection" value="43,125,233"/>
    <colorDefinition id="dev.surmise.ui.diagram.path" categoryId="dev.surmise.ui.diagram.colours" label="Path of a run" value="138,63,209"/>
    <colorDefinition id="dev.surmise.ui.diagram.failure" categoryId="dev.surmise.ui.diagram.colours" label="Failing step" value="207,34,46"/>
    <colorDefinition id="dev.surmise.ui.diagram.new" categoryId="dev.surmise.ui.diagram.colours" label="New" value="26,143,60"/>
    <colorDefinition id="dev.surmise.ui.diagram.changed" categoryId="dev.surmise.ui.diagram.colours" label="Changed" value="181,137,0"/>
    <colorDefinition id="dev.surmise.ui.diagram.removed" categoryId="dev.surmise.ui.diagram.colours" label="Removed" value="152,160,170"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>
</plugin>
