<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="dev.surmise.ui.debug.replay" name="Surmise Replay" public="false"
        sourceLocatorId="org.eclipse.jdt.launching.sourceLocator.JavaSourceLookupDirector"
        sourcePathComputerId="org.eclipse.jdt.launching.sourceLookup.javaSourcePathComputer"/>
  </extension>
  <!-- Without a perspective, Eclipse would show nothing at a breakpoint. -->
  <extension point="org.eclipse.debug.core.launchDelegates">
    <launchDelegate id="dev.surmise.ui.debug.delegate" name="Surmise Replay" type="dev.surmise.ui.debug.replay"
        delegate="dev.surmise.ui.debug.internal.ReplayDelegate">
      <modeCombination modes="debug" perspective="org.eclipse.debug.ui.DebugPerspective"/>
    </launchDelegate>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="dev.surmise.ui.debug.image" configTypeID="dev.surmise.ui.debug.replay" icon="icons/replay.png"/>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.debugScenario" class="dev.surmise.ui.debug.internal.DebugScenarioHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.surmise.ui.debugScenario" icon="icons/replay.png"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=debug">
      <command commandId="dev.surmise.ui.debugScenario">
        <visibleWhen checkEnabled="false"><reference definitionId="dev.surmise.ui.inSpecificationEditor"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
