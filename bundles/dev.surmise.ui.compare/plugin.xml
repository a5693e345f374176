<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="dev.surmise.ui.compare.view" name="Behaviour" category="dev.surmise.ui.views" icon="icons/compare.png"
        class="dev.surmise.ui.compare.BehaviourView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="dev.surmise.ui.compare.view" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.surmise.ui.compare.twoFiles">
      <with variable="selection">
        <count value="2"/>
        <iterate>
          <adapt type="org.eclipse.core.resources.IResource">
            <or>
              <test property="org.eclipse.core.resources.extension" value="surmise"/>
              <test property="org.eclipse.core.resources.extension" value="json"/>
              <test property="org.eclipse.core.resources.extension" value="xml"/>
            </or>
          </adapt>
        </iterate>
      </with>
    </definition>
    <!-- Not JSON or XML, or every pom.xml would offer it. -->
    <definition id="dev.surmise.ui.compare.oneFile">
      <or>
        <reference definitionId="dev.surmise.ui.inSpecificationEditor"/>
        <with variable="selection">
          <count value="1"/>
          <iterate>
            <adapt type="org.eclipse.core.resources.IResource">
              <test property="org.eclipse.core.resources.extension" value="surmise"/>
            </adapt>
          </iterate>
        </with>
      </or>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.compare.files" categoryId="dev.surmise.ui.commands" name="Compare Behaviour with Each Other"
        description="Find the shortest test that tells the two selected files apart"/>
    <command id="dev.surmise.ui.compare.history" categoryId="dev.surmise.ui.commands" name="Compare Behaviour with History..."
        description="Find the shortest test that tells the file from an earlier version"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.surmise.ui.compare.files" icon="icons/compare.png"/>
    <image commandId="dev.surmise.ui.compare.history" icon="icons/compare.png"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.compare.files" class="dev.surmise.ui.compare.CompareHandler">
      <enabledWhen><reference definitionId="dev.surmise.ui.compare.twoFiles"/></enabledWhen>
    </handler>
    <handler commandId="dev.surmise.ui.compare.history" class="dev.surmise.ui.compare.CompareHandler">
      <enabledWhen><reference definitionId="dev.surmise.ui.compare.oneFile"/></enabledWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=show">
      <command commandId="dev.surmise.ui.compare.files">
        <visibleWhen><reference definitionId="dev.surmise.ui.compare.twoFiles"/></visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.compare.history">
        <visibleWhen><reference definitionId="dev.surmise.ui.compare.oneFile"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
