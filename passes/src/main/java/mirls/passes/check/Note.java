package mirls.passes.check;

import java.util.List;
import mirls.passes.scope.Scope;

/** Adds paragraphs of plain text to the hover at an offset, below the operand's role. */
@FunctionalInterface
public interface Note<S extends Scope> {
  List<String> at(S scope, int offset);
}
