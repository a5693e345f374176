<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.team.core.repository">
    <repository id="dev.surmise.ui.tests.oneCommit" class="dev.surmise.ui.tests.compare.OneCommit"/>
  </extension>
  <extension point="org.eclipse.ui.helpSupport">
    <config class="dev.surmise.ui.tests.HelpKey"/>
  </extension>
</plugin>
