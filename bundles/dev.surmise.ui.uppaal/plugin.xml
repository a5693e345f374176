<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="model" name="UPPAAL Model" base-type="org.eclipse.core.runtime.xml" file-extensions="xml">
      <describer class="org.eclipse.core.runtime.content.XMLRootElementContentDescriber2">
        <parameter name="element" value="nta"/>
      </describer>
    </content-type>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.uppaal.import" categoryId="dev.surmise.ui.commands" name="Import UPPAAL Template..."
        description="Make a specification from a template of the selected UPPAAL file"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.surmise.ui.uppaal.modelSelected">
      <with variable="selection">
        <count value="1"/>
        <iterate>
          <adapt type="org.eclipse.core.resources.IFile">
            <test property="org.eclipse.core.resources.contentTypeId" value="dev.surmise.ui.uppaal.model"/>
          </adapt>
        </iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.uppaal.import" class="dev.surmise.ui.uppaal.internal.ImportHandler">
      <enabledWhen><reference definitionId="dev.surmise.ui.uppaal.modelSelected"/></enabledWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=show">
      <command commandId="dev.surmise.ui.uppaal.import">
        <visibleWhen><reference definitionId="dev.surmise.ui.uppaal.modelSelected"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
