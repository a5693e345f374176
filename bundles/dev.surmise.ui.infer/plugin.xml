<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.infer" categoryId="dev.surmise.ui.commands" name="Infer State Machine"
        description="Find the state machine behind the selected logs, or behind the calls on the selected Java class"
        defaultHandler="dev.surmise.ui.infer.InferHandler"/>
    <command id="dev.surmise.ui.checkTraces" categoryId="dev.surmise.ui.commands" name="Check Traces"
        description="Hold logs against the selected specification, and mark the lines that break it"
        defaultHandler="dev.surmise.ui.infer.CheckTracesHandler"/>
  </extension>

  <!-- Names alone decide where the items show, so that no menu reads a file or starts this bundle. -->
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.surmise.ui.infer.isLog">
      <adapt type="org.eclipse.core.resources.IFile">
        <or>
          <test property="org.eclipse.core.resources.name" value="*.abbadingo"/>
          <test property="org.eclipse.core.resources.name" value="*.csv"/>
          <test property="org.eclipse.core.resources.name" value="*.dat"/>
          <test property="org.eclipse.core.resources.name" value="*.gz"/>
          <test property="org.eclipse.core.resources.name" value="*.jsonl"/>
          <test property="org.eclipse.core.resources.name" value="*.log"/>
          <test property="org.eclipse.core.resources.name" value="*.log.*"/>
          <test property="org.eclipse.core.resources.name" value="*.ndjson"/>
          <test property="org.eclipse.core.resources.name" value="*.out"/>
          <test property="org.eclipse.core.resources.name" value="*.trace"/>
          <test property="org.eclipse.core.resources.name" value="*.traces"/>
          <test property="org.eclipse.core.resources.name" value="*.tsv"/>
          <test property="org.eclipse.core.resources.name" value="*.txt"/>
        </or>
        <not><test property="org.eclipse.core.resources.name" value="*.tar.gz"/></not>
      </adapt>
    </definition>
    <definition id="dev.surmise.ui.infer.applies">
      <or>
        <with variable="selection">
          <iterate ifEmpty="false"><reference definitionId="dev.surmise.ui.infer.isLog"/></iterate>
        </with>
        <and>
          <with variable="activePart"><instanceof value="org.eclipse.ui.IEditorPart"/></with>
          <with variable="activeEditorInput"><reference definitionId="dev.surmise.ui.infer.isLog"/></with>
        </and>
        <with variable="activePartId">
          <or>
            <equals value="org.eclipse.jdt.ui.CompilationUnitEditor"/>
            <equals value="org.eclipse.jdt.ui.ClassFileEditor"/>
          </or>
        </with>
        <with variable="selection">
          <count value="1"/>
          <iterate>
            <or>
              <instanceof value="org.eclipse.jdt.core.IType"/>
              <instanceof value="org.eclipse.jdt.core.ITypeRoot"/>
              <and>
                <instanceof value="org.eclipse.core.resources.IFile"/>
                <test property="org.eclipse.core.resources.extension" value="java"/>
              </and>
            </or>
          </iterate>
        </with>
      </or>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?before=show">
      <command commandId="dev.surmise.ui.infer" label="Infer State Machine…" mnemonic="I" icon="icons/infer.png">
        <visibleWhen checkEnabled="false"><reference definitionId="dev.surmise.ui.infer.applies"/></visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.checkTraces" label="Check Traces…" mnemonic="T" icon="icons/check-traces.png">
        <visibleWhen checkEnabled="false"><reference definitionId="dev.surmise.ui.onSpecification"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.core.resources.markers" id="breach" name="Surmise Trace Failure">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
</plugin>
