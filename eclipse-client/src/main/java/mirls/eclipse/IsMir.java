package mirls.eclipse;

import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorInput;
import org.jspecify.annotations.Nullable;

/** Whether an editor holds MIR. Eclipse's own test knows only the files of the workspace. */
public final class IsMir extends PropertyTester {
  @Override
  public boolean test(Object input, String property, Object[] args, @Nullable Object expected) {
    String name = ((IEditorInput) input).getName();
    return name != null
        && Platform.getContentTypeManager()
            .getContentType("mirls.eclipse.mir")
            .isAssociatedWith(name);
  }
}
