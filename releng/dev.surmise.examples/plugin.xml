<?xml version="1.0" encoding="UTF-8"?>
<!-- Part of the Eclipse that "surmise ide" builds. It is not on the update site. -->
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.surmise.examples.Welcome"/>
  </extension>
</plugin>
