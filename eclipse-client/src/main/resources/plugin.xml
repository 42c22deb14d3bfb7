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

  <!-- Highlighting and comment toggling. Ignored where TM4E is not installed. -->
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
