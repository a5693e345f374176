<?xml version="1.0" encoding="UTF-8"?>
<!-- releng/test-update-site adds this to an Eclipse that has Surmise installed. It is not on the update site. -->
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.surmise.probe.Probe"/>
  </extension>
</plugin>
