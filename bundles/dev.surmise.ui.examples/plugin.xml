<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="dev.surmise.ui.examples.wizard" name="Surmise Examples" category="org.eclipse.ui.Examples" project="true"
        class="dev.surmise.ui.examples.ExamplesWizard" icon="platform:/plugin/dev.surmise.ui.learning/icons/learn.png">
      <description>Create a Java project with an example for each of Surmise's jobs.</description>
    </wizard>
  </extension>
</plugin>
