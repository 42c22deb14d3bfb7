<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="languageServer" name="Stands for LSP4E's"/>

  <extension point="org.eclipse.ui.commands">
    <command id="org.eclipse.tm4e.languageconfiguration.toggleLineCommentCommand" name="Stands for TM4E's"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.tm4e.languageconfiguration.toggleLineCommentCommand"
        class="mirls.eclipse.WorkbenchTour$OtherLanguages"/>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="mirls.eclipse.WorkbenchTour"/>
  </extension>
</plugin>
