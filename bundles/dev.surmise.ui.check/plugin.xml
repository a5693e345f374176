<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="dev.surmise.ui.check.launch" name="Surmise Check" modes="run"
        delegate="dev.surmise.ui.check.CheckDelegate"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="dev.surmise.ui.check.launchImage" configTypeID="dev.surmise.ui.check.launch" icon="icons/check.png"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup id="dev.surmise.ui.check.tabs" type="dev.surmise.ui.check.launch"
        class="dev.surmise.ui.check.CheckTabs" description="Test a system against its specification"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="dev.surmise.ui.check.shortcut" label="Surmise Check" modes="run" icon="icons/check.png"
        class="dev.surmise.ui.check.CheckShortcut">
      <contextualLaunch>
        <enablement>
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IResource">
                <test property="org.eclipse.core.resources.extension" value="surmise"/>
              </adapt>
            </iterate>
          </with>
        </enablement>
      </contextualLaunch>
      <configurationType id="dev.surmise.ui.check.launch"/>
    </shortcut>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.check" class="dev.surmise.ui.check.CheckShortcut"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?before=show">
      <command commandId="dev.surmise.ui.check" label="Check" icon="icons/check.png">
        <visibleWhen checkEnabled="false"><reference definitionId="dev.surmise.ui.onSpecification"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.core.resources.markers" id="failure" name="Surmise Check Failure">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="dev.surmise.ui.check.failure" class="dev.surmise.ui.check.PasteScenario"/>
  </extension>

  <extension point="org.eclipse.jdt.core.classpathContainerInitializer">
    <classpathContainerInitializer id="dev.surmise.JUNIT" class="dev.surmise.ui.check.JUnitContainer"/>
  </extension>
  <extension point="org.eclipse.jdt.ui.classpathContainerPage">
    <classpathContainerPage id="dev.surmise.JUNIT" name="Surmise JUnit" class="dev.surmise.ui.check.JUnitContainerPage"/>
  </extension>
</plugin>
