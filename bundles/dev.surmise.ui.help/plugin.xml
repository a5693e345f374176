<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- The build makes toc.xml and html/ from README.md and docs/. -->
  <extension point="org.eclipse.help.toc">
    <toc file="toc.xml" primary="true"/>
  </extension>
  <extension point="org.eclipse.help.contexts">
    <contexts file="contexts.xml"/>
  </extension>
</plugin>
