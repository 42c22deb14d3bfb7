package mirls.eclipse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;

/** Uses the plug-in in the real workbench that {@code .ci/eclipse} starts. A failure is logged. */
public final class WorkbenchTour implements IStartup {
  private static final String TOGGLE =
      "org.eclipse.tm4e.languageconfiguration.toggleLineCommentCommand";
  private static final String SEVERITIES = "&Severities:";
  private static final Path FOLDER = Path.of(System.getProperty("tour.folder"));
  private static final Path MIR = FOLDER.resolve("statepoint.mir");

  /** Stands for TM4E's handler of the command. */
  public static final class OtherLanguages extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
      return "TM4E";
    }
  }

  @Override
  public void earlyStartup() {
    try {
      togglesComments();
      changesSettings();
      Files.createFile(FOLDER.resolve("passed"));
    } catch (Exception | AssertionError | LinkageError failure) {
      Platform.getLog(getClass()).log(Status.error("The tour failed", failure));
    }
    display().asyncExec(() -> PlatformUI.getWorkbench().close());
  }

  private static void togglesComments() throws Exception {
    ITextEditor editor = open(MIR);
    IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    String text = document.get();
    try {
      toggle(editor, text.indexOf("RET"));
      expect(text.replace("    RET", "    ; RET"), document.get());
      toggle(editor, text.indexOf("RET"));
      toggle(editor, text.indexOf("tracks"));
      expect(text.replace("tracks", "# tracks"), document.get());
      expect("TM4E", toggle(open(FOLDER.resolve("sum.ll")), 0));
    } finally {
      // An unsaved editor would keep the workbench open.
      display().syncExec(editor::doRevertToSaved);
    }
  }

  private static ITextEditor open(Path file) throws Exception {
    var store = EFS.getLocalFileSystem().getStore(file.toUri());
    var editor = inUi(() -> IDE.openEditorOnFileStore(window().getActivePage(), store));
    expect("org.eclipse.ui.genericeditor.GenericEditor", editor.getSite().getId());
    return (ITextEditor) editor;
  }

  private static Object toggle(ITextEditor editor, int offset) throws Exception {
    display().syncExec(() -> editor.selectAndReveal(offset, 0));
    return inUi(
        () -> editor.getSite().getService(IHandlerService.class).executeCommand(TOGGLE, null));
  }

  /** The workbench's command line makes the finding a warning. */
  private static void changesSettings() throws Exception {
    try (StandInClient running = new StandInClient(MIR)) {
      expect("2 statepoint.constant-tag", running.nextFinding());
      setSeverities("fold.*=off, statepoint.* = info");
      expect("3 statepoint.constant-tag", running.nextFinding());
      try (StandInClient later = new StandInClient(MIR)) {
        expect("3 statepoint.constant-tag", later.nextFinding());
      }
      setSeverities("");
      expect("2 statepoint.constant-tag", running.nextFinding());
    }
  }

  private static void setSeverities(String value) throws Exception {
    PreferenceDialog dialog = inUi(WorkbenchTour::openSettings);
    PreferencePage page = (PreferencePage) dialog.getSelectedPage();
    expect(false, inUi(() -> accepts(page, "fold.*=loud")));
    expect(true, inUi(() -> accepts(page, value)));
    if (!value.isEmpty()) {
      photographScreen();
    }
    Control apply =
        inUi(
            () ->
                within(dialog.getShell())
                    .filter(it -> it instanceof Button)
                    .filter(it -> Integer.valueOf(IDialogConstants.OK_ID).equals(it.getData()))
                    .findFirst()
                    .orElseThrow());
    display().syncExec(() -> apply.notifyListeners(SWT.Selection, new Event()));
  }

  private static PreferenceDialog openSettings() {
    PreferenceDialog dialog =
        PreferencesUtil.createPreferenceDialogOn(
            window().getShell(), "mirls.eclipse.settings", null, null);
    dialog.setBlockOnOpen(false);
    dialog.open();
    return dialog;
  }

  private static boolean accepts(PreferencePage page, String severities) {
    Control field =
        within(page.getControl())
            .dropWhile(it -> !(it instanceof Label label && label.getText().equals(SEVERITIES)))
            .skip(1)
            .findFirst()
            .orElseThrow();
    ((Text) field).setText(severities);
    field.notifyListeners(SWT.KeyUp, new Event());
    return page.isValid();
  }

  private static Stream<Control> within(Control control) {
    Stream<Control> children =
        control instanceof Composite parent ? Arrays.stream(parent.getChildren()) : Stream.empty();
    return Stream.concat(Stream.of(control), children.flatMap(WorkbenchTour::within));
  }

  private static void photographScreen() throws Exception {
    // Only the picture depends on this time for painting.
    Thread.sleep(1500);
    ImageLoader png = new ImageLoader();
    png.data = new ImageData[] {inUi(WorkbenchTour::screen)};
    png.save(FOLDER.resolve("settings.png").toString(), SWT.IMAGE_PNG);
  }

  private static ImageData screen() {
    Image image = new Image(display(), display().getBounds().width, display().getBounds().height);
    GC screen = new GC(display());
    screen.copyArea(image, 0, 0);
    ImageData pixels = image.getImageData();
    screen.dispose();
    image.dispose();
    return pixels;
  }

  private static <T> T inUi(Callable<T> step) throws Exception {
    FutureTask<T> task = new FutureTask<>(step);
    display().syncExec(task);
    return task.get();
  }

  private static Display display() {
    return PlatformUI.getWorkbench().getDisplay();
  }

  private static IWorkbenchWindow window() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
  }

  private static void expect(Object expected, Object found) {
    if (!expected.equals(found)) {
      throw new AssertionError("expected " + expected + ", found " + found);
    }
  }
}
