<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="mirls.eclipse.ir" name="LLVM IR" file-extensions="ll"
        base-type="org.eclipse.core.runtime.text" default-charset="UTF-8"/>
    <content-type id="mirls.eclipse.mir" name="LLVM Machine IR" file-extensions="mir"
        base-type="org.eclipse.core.runtime.text" default-charset="UTF-8"/>
  </extension>

  <extension point="org.eclipse.lsp4e.languageServer">
    <server id="mirls" label="mirls" class="mirls.eclipse.MirlsConnection"/>
    <contentTypeMapping id="mirls" contentType="mirls.eclipse.ir" languageId="llvm"/>
    <contentTypeMapping id="mirls" contentType="mirls.eclipse.mir" languageId="llvm-mir"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="mirls.eclipse.ir" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
    <editorContentTypeBinding contentTypeId="mirls.eclipse.mir" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="mirls.eclipse.settings" name="mirls" class="mirls.eclipse.SettingsPage"/>
  </extension>

  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="mirls.eclipse.isMir" namespace="mirls.eclipse" properties="isMir"
        type="org.eclipse.ui.IEditorInput" class="mirls.eclipse.IsMir"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="mirls.eclipse.editsMir">
      <with variable="activeEditorInput">
        <instanceof value="org.eclipse.ui.IEditorInput"/>
        <test property="mirls.eclipse.isMir" forcePluginActivation="true"/>
      </with>
    </definition>
  </extension>
  <!-- Older releases of TM4E spell the command in lower case. -->
  <extension point="org.eclipse.ui.handlers">
    <handler class="mirls.eclipse.ToggleComment"
        commandId="org.eclipse.tm4e.languageconfiguration.toggleLineCommentCommand">
      <activeWhen><reference definitionId="mirls.eclipse.editsMir"/></activeWhen>
    </handler>
    <handler class="mirls.eclipse.ToggleComment"
        commandId="org.eclipse.tm4e.languageconfiguration.togglelinecommentcommand">
      <activeWhen><reference definitionId="mirls.eclipse.editsMir"/></activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.tm4e.registry.grammars">
    <grammar scopeName="source.mirls-ir" path="languages/ir.tmLanguage.json"/>
    <grammar scopeName="source.mirls-mir" path="languages/mir.tmLanguage.json"/>
    <grammar scopeName="source.mirls-lit" path="languages/lit.tmLanguage.json"/>
    <scopeNameContentTypeBinding scopeName="source.mirls-ir" contentTypeId="mirls.eclipse.ir"/>
    <scopeNameContentTypeBinding scopeName="source.mirls-mir" contentTypeId="mirls.eclipse.mir"/>
  </extension>
  <extension point="org.eclipse.tm4e.languageconfiguration.languageConfigurations">
    <languageConfiguration contentTypeId="mirls.eclipse.ir" path="languages/ir.configuration.json"/>
    <languageConfiguration contentTypeId="mirls.eclipse.mir" path="languages/mir.configuration.json"/>
  </extension>
</plugin>
