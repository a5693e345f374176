<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.surmise.feature" label="Surmise" version="0.1.0.qualifier" provider-name="Surmise">
  <description>
    Finds out what code really does, and writes it down as something a person can read and a build can check.
  </description>
  <license url="https://www.eclipse.org/legal/epl-2.0/">
    Surmise is made available under the terms of the Eclipse Public License 2.0.
    The libraries that come with it have licences of their own. THIRD-PARTY.txt in the feature's folder lists them.
  </license>
  <plugin id="dev.surmise.api" version="0.0.0"/>
  <plugin id="dev.surmise.core" version="0.0.0"/>
  <plugin id="dev.surmise.worker" version="0.0.0"/>
  <plugin id="dev.surmise.timed" version="0.0.0"/>
  <plugin id="dev.surmise.diagram" version="0.0.0"/>
  <plugin id="dev.surmise.ui.diagram" version="0.0.0"/>
  <plugin id="dev.surmise.lang" version="0.0.0"/>
  <plugin id="dev.surmise.ui" version="0.0.0"/>
  <plugin id="dev.surmise.ui.adapter" version="0.0.0"/>
  <plugin id="dev.surmise.junit" version="0.0.0"/>
  <plugin id="dev.surmise.ui.check" version="0.0.0"/>
  <plugin id="dev.surmise.ui.debug" version="0.0.0"/>
  <plugin id="dev.surmise.ui.compare" version="0.0.0"/>
  <plugin id="dev.surmise.ui.uppaal" version="0.0.0"/>
  <plugin id="dev.surmise.ui.infer" version="0.0.0"/>
  <plugin id="dev.surmise.ui.testgen" version="0.0.0"/>
  <plugin id="dev.surmise.ui.contracts" version="0.0.0"/>
  <plugin id="dev.surmise.ui.examples" version="0.0.0"/>
  <plugin id="dev.surmise.ui.help" version="0.0.0"/>
  <plugin id="dev.surmise.ui.learning" version="0.0.0"/>
  <plugin id="dev.surmise.ui.editor" version="0.0.0"/>
  <plugin id="dev.surmise.traces" version="0.0.0"/>
  <plugin id="dev.surmise.testgen" version="0.0.0"/>
  <plugin id="dev.surmise.contracts" version="0.0.0"/>
  <plugin id="dev.surmise.regex" version="0.0.0"/>
  <plugin id="dev.surmise.ui.regex" version="0.0.0"/>
</feature>
