<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.newWizards">
    <category id="dev.surmise.ui.wizards" name="Surmise"/>
    <wizard id="dev.surmise.ui.adapter.wizard" name="Surmise Adapter" category="dev.surmise.ui.wizards"
        class="dev.surmise.ui.adapter.NewAdapterWizard" icon="icons/adapter.png">
      <description>Create an adapter and a specification, to learn how a Java class behaves.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.eclipse.jdt.ui.JavaPerspective">
      <newWizardShortcut id="dev.surmise.ui.adapter.wizard"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="dev.surmise.ui.newAdapter" categoryId="dev.surmise.ui.commands" name="New Surmise Adapter"
        description="Create an adapter and a specification for the selected Java class"
        defaultHandler="dev.surmise.ui.adapter.internal.NewAdapterHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:dev.surmise.ui.menu?after=learn">
      <command commandId="dev.surmise.ui.newAdapter" label="New Surmise Adapter…" mnemonic="A" icon="icons/adapter.png">
        <visibleWhen checkEnabled="false">
          <or>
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
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.jdt.core.classpathContainerInitializer">
    <classpathContainerInitializer id="dev.surmise.API" class="dev.surmise.ui.adapter.internal.ApiContainer"/>
  </extension>
</plugin>
