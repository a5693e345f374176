<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="dev.surmise.ui.learning.view" name="Learning" category="dev.surmise.ui.views" icon="icons/learn.png"
        class="dev.surmise.ui.learning.view.LearningView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="dev.surmise.ui.learning.view" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="dev.surmise.ui.learning.launch" name="Surmise Learning" modes="run"
        delegate="dev.surmise.ui.learning.launch.LearnDelegate"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="dev.surmise.ui.learning.launchImage" configTypeID="dev.surmise.ui.learning.launch" icon="icons/learn.png"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup id="dev.surmise.ui.learning.tabs" type="dev.surmise.ui.learning.launch"
        class="dev.surmise.ui.learning.launch.LearnTabs" description="Learn a timed automaton by testing its system, or from a log"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="dev.surmise.ui.learning.shortcut" label="Surmise Learning" modes="run" icon="icons/learn.png"
        class="dev.surmise.ui.learning.launch.LearnShortcut">
      <contextualLaunch>
        <enablement>
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IResource">
                <or>
                  <test property="org.eclipse.core.resources.extension" value="surmise"/>
                  <test property="org.eclipse.core.resources.extension" value="csv"/>
                  <test property="org.eclipse.core.resources.extension" value="tsv"/>
                  <test property="org.eclipse.core.resources.extension" value="run"/>
                </or>
              </adapt>
            </iterate>
          </with>
        </enablement>
      </contextualLaunch>
      <configurationType id="dev.surmise.ui.learning.launch"/>
    </shortcut>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.learning.pause" categoryId="dev.surmise.ui.commands" name="Pause Learning"
        description="Pause learning, or let it go on"/>
    <command id="dev.surmise.ui.learning.cancel" categoryId="dev.surmise.ui.commands" name="Stop Learning"
        description="Stop learning, and keep the best automaton so far"/>
    <command id="dev.surmise.ui.learning.continue" categoryId="dev.surmise.ui.commands" name="Continue Learning"
        description="Go on learning from the selected automaton"/>
    <command id="dev.surmise.ui.learning.next" categoryId="dev.surmise.ui.commands" name="Next Best Individual"
        description="Select the next best individual"/>
    <command id="dev.surmise.ui.learning.mutate" categoryId="dev.surmise.ui.commands" name="Mutate Individual"
        description="Apply a mutation to the selected automaton">
      <commandParameter id="mutation" name="Mutation" optional="true"/>
    </command>
    <command id="dev.surmise.ui.learning.edit" categoryId="dev.surmise.ui.commands" name="Edit Hypothesis"
        description="Edit the selected automaton"/>
    <command id="dev.surmise.ui.learning.save" categoryId="dev.surmise.ui.commands" name="Save Run"
        description="Keep the run's tests and best automaton in a file"/>
    <command id="dev.surmise.ui.learning.resume" categoryId="dev.surmise.ui.commands" name="Resume Run"
        description="Go on learning from a saved run" defaultHandler="dev.surmise.ui.learning.view.SavedRuns"/>
    <command id="dev.surmise.ui.learning.debug" categoryId="dev.surmise.ui.commands" name="Debug Counterexample"
        description="Replay the counterexample on the system, and stop at breakpoints"/>
    <command id="dev.surmise.ui.learning.apply" categoryId="dev.surmise.ui.commands" name="Apply to Source"
        description="Write the selected automaton into the specification, through a preview"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.surmise.ui.learn" class="dev.surmise.ui.learning.launch.LearnHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=learn">
      <command commandId="dev.surmise.ui.learn" label="Learn" icon="icons/learn.png">
        <visibleWhen checkEnabled="false"><reference definitionId="dev.surmise.ui.onSpecification"/></visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.learn" id="dev.surmise.ui.learning.fromLog" label="Learn from Log" icon="icons/learn.png">
        <visibleWhen checkEnabled="false">
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IFile">
                <or>
                  <test property="org.eclipse.core.resources.extension" value="csv"/>
                  <test property="org.eclipse.core.resources.extension" value="tsv"/>
                </or>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
      <command commandId="dev.surmise.ui.learn" id="dev.surmise.ui.learning.fromRun" label="Resume Run" icon="icons/resume.png">
        <visibleWhen checkEnabled="false">
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IFile">
                <test property="org.eclipse.core.resources.extension" value="run"/>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:dev.surmise.ui.learning.view">
      <command commandId="dev.surmise.ui.learning.pause" icon="icons/pause.png"/>
      <command commandId="dev.surmise.ui.learning.cancel" icon="icons/cancel.png"/>
      <command commandId="dev.surmise.ui.learning.continue" icon="icons/continue.png"/>
      <command commandId="dev.surmise.ui.learning.save" icon="icons/save.png"/>
      <command commandId="dev.surmise.ui.learning.resume" icon="icons/resume.png"/>
      <separator name="group1" visible="true"/>
      <command commandId="dev.surmise.ui.learning.next" icon="icons/next.png"/>
      <command commandId="dev.surmise.ui.learning.mutate" icon="icons/mutate.png" id="dev.surmise.ui.learning.mutations" style="pulldown"/>
      <command commandId="dev.surmise.ui.learning.edit" icon="icons/edit.png"/>
      <separator name="group2" visible="true"/>
      <command commandId="dev.surmise.ui.learning.debug" icon="icons/debug.png"/>
      <command commandId="dev.surmise.ui.learning.apply" icon="icons/apply.png" label="Apply to Source…" mode="FORCE_TEXT"/>
    </menuContribution>
    <menuContribution locationURI="menu:dev.surmise.ui.learning.mutations">
      <dynamic id="dev.surmise.ui.learning.mutationItems" class="dev.surmise.ui.learning.view.MutationItems"/>
    </menuContribution>
  </extension>
</plugin>
