package mirls.grammar.ir;

import java.util.List;
import mirls.grammar.text.Word;

/** {@code uselistorder} with its value, or {@code uselistorder_bb} with function and block. */
public record UseListOrder(int start, int end, List<Operand> subjects, List<Word> indices)
    implements Statement, Entity {}
