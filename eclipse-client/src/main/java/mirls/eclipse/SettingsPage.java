package mirls.eclipse;

import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.ComboFieldEditor;
import org.eclipse.jface.preference.DirectoryFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** The page "mirls" of the preferences. Its defaults are the lines in {@code eclipse.ini}. */
public final class SettingsPage extends FieldEditorPreferencePage
    implements IWorkbenchPreferencePage {
  private static final String SEVERITY = "[^\\s=,]+\\s*=\\s*(error|warning|info|hint|off)";

  public SettingsPage() {
    super(GRID);
  }

  @Override
  public void init(IWorkbench workbench) {
    setPreferenceStore(new ScopedPreferenceStore(InstanceScope.INSTANCE, Settings.NODE));
    setDescription("For LLVM IR and Machine IR. An empty field means what it shows in grey.");
  }

  @Override
  protected void createFieldEditors() {
    text("target.triple", "Target &triple:", "detected");
    text("target.cpu", "&CPU:", "detected");
    text("target.attrs", "&Features:", "detected");
    text("llvmVersion", "LLVM &version:", "detected");
    folder("llvmBinDir", "Your &LLVM's bin folder:", "none");
    folder("tables", "Folder of ta&bles:", "the bundled ones");
    checkedText(
        Settings.TEST_TIMEOUT,
        "Seconds for a t&est:",
        "120",
        Pattern.compile("[1-9]\\d{0,8}"),
        "A test's time is a number of seconds above 0");
    checkedText(
        Settings.SEVERITIES,
        "&Severities:",
        "as usual; or such as fold.*=off, hoist.*=info",
        Pattern.compile(SEVERITY + "(\\s*,\\s*" + SEVERITY + ")*"),
        "Write code=severity, with error, warning, info, hint or off");
    flag("inlayHints", "Show the &roles of operands", true);
    flag("pressureHints", "Show register &pressure", false);
    choice("assemblyHints", "Show asse&mbly:", List.of("off", "on", "intel"));
    flag("hoist.gep", "&Hoist constant GEP expressions", false);
    choice("hoist.gepRule", "Rule for &GEP indices:", List.of("current", "first-last", "none"));
  }

  @Override
  public boolean performOk() {
    boolean isStored = super.performOk();
    MirlsConnection.settingsChanged();
    return isStored;
  }

  private void text(String name, String label, String ifEmpty) {
    add(new StringFieldEditor(name, label, getFieldEditorParent()), ifEmpty);
  }

  private void checkedText(String name, String label, String ifEmpty, Pattern form, String rule) {
    StringFieldEditor field =
        new StringFieldEditor(name, label, getFieldEditorParent()) {
          @Override
          protected boolean doCheckState() {
            return getStringValue().isBlank() || form.matcher(getStringValue().strip()).matches();
          }
        };
    field.setErrorMessage(rule);
    add(field, ifEmpty);
  }

  private void folder(String name, String label, String ifEmpty) {
    add(
        new DirectoryFieldEditor(name, label, getFieldEditorParent()) {
          /** The server judges it, as it also takes {@code ~/}. */
          @Override
          protected boolean doCheckState() {
            return true;
          }
        },
        ifEmpty);
  }

  private void add(StringFieldEditor field, String ifEmpty) {
    Composite parent = getFieldEditorParent();
    field
        .getTextControl(parent)
        .setMessage(Settings.inEclipseIni(field.getPreferenceName()).orElse(ifEmpty));
    addField(field);
  }

  private void flag(String name, String label, boolean usual) {
    setDefault(name, String.valueOf(usual));
    addField(new BooleanFieldEditor(name, label, getFieldEditorParent()));
  }

  /** The first word is the usual one. */
  private void choice(String name, String label, List<String> words) {
    setDefault(name, words.get(0));
    String[][] entries = words.stream().map(it -> new String[] {it, it}).toArray(String[][]::new);
    addField(new ComboFieldEditor(name, label, entries, getFieldEditorParent()));
  }

  private void setDefault(String name, String usual) {
    getPreferenceStore().setDefault(name, Settings.inEclipseIni(name).orElse(usual));
  }
}
