<?xml version="1.0" encoding="UTF-8"?>
<!-- Part of the Eclipse that "surmise ide" builds. It is not on the update site. -->
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.surmise.examples.Welcome"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="dev.surmise.examples.perspective" name="Java with Surmise" class="dev.surmise.examples.Perspective"
        icon="platform:/plugin/dev.surmise.ui.learning/icons/learn.png"/>
  </extension>
  <extension point="org.eclipse.ui.helpSupport">
    <config class="dev.surmise.examples.BrowserHelp"/>
  </extension>
</plugin>
