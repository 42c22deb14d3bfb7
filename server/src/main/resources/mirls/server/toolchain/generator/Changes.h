// Finds where one line of assembly differs from another.
#pragma once
#include "Rows.h"

// Characters of the first line. It is empty where the second has something inserted.
struct Stretch {
  size_t from, to;

  bool operator<(const Stretch &other) const {
    return std::tie(from, to) < std::tie(other.from, other.to);
  }
  bool operator==(const Stretch &other) const { return from == other.from && to == other.to; }

  // Two insertions at one place clash, as their order is unknown.
  bool clashes(const Stretch &other) const {
    return (from < other.to && other.from < to) || *this == other;
  }
};
using Stretches = std::vector<Stretch>;

inline bool clash(const Stretches &some, const Stretches &others) {
  return any_of(some, [&](Stretch one) {
    return any_of(others, [&](Stretch other) { return one.clashes(other); });
  });
}

// In order, with those that touch made one.
inline Stretches united(Stretches some, const Stretches &more) {
  some.insert(some.end(), more.begin(), more.end());
  llvm::sort(some);
  Stretches all;
  for (Stretch next : some)
    if (!all.empty() && next.from <= all.back().to)
      all.back().to = std::max(all.back().to, next.to);
    else
      all.push_back(next);
  return all;
}

inline bool isInWord(char it) { return isAlnum(it) || it == '_' || it == '%'; }

using Tokens = SmallVector<StringRef, 48>;

inline Tokens tokensOf(StringRef text) {
  Tokens tokens;
  for (size_t from = 0, to; from < text.size(); from = to) {
    auto isInNumber = [&](size_t at) {
      return isDigit(text[from]) && at + 1 < text.size() && isDigit(text[at + 1]) &&
             (text[at] == '.' || (text[at - 1] == 'e' && StringRef("+-").contains(text[at])));
    };
    for (to = from + 1;
         to < text.size() && isInWord(text[from]) && (isInWord(text[to]) || isInNumber(to));)
      to++;
    tokens.push_back(text.slice(from, to));
  }
  return tokens;
}

inline size_t mnemonicLength(StringRef text) { return std::min(text.find(' '), text.size()); }

inline bool hasOtherMnemonic(StringRef one, StringRef other) {
  return one.split(' ').first != other.split(' ').first;
}

// The stretch of `base` that becomes `now`. In a mnemonic, each operand has only some letters.
inline Stretch narrowed(StringRef base, Stretch stretch, StringRef now) {
  if (stretch.to <= mnemonicLength(base) && !isDigit(base[stretch.from])) {
    for (; stretch.from < stretch.to && now.consume_front(base.substr(stretch.from, 1));)
      stretch.from++;
    for (; stretch.from < stretch.to && now.consume_back(base.substr(stretch.to - 1, 1));)
      stretch.to--;
  }
  // What is left out or put in goes with the separator before it, not with the one after.
  while (now.empty() && stretch.from > 0 && stretch.from < stretch.to &&
         base[stretch.from - 1] == base[stretch.to - 1] &&
         StringRef(" .,").contains(base[stretch.from - 1]))
    stretch = {stretch.from - 1, stretch.to - 1};
  if (stretch.from == stretch.to && stretch.from > 0 && !now.empty() &&
      now.back() == base[stretch.from - 1] && StringRef(" .").contains(now.back()))
    stretch = {stretch.from - 1, stretch.to - 1};
  return stretch;
}

// By the fewest edits of tokens.
inline Stretches changes(StringRef base, StringRef other) {
  Tokens left = tokensOf(base), right = tokensOf(other);
  size_t same = 0, rows = left.size(), columns = right.size();
  while (same < rows && same < columns && left[same] == right[same])
    same++;
  for (; rows > same && columns > same && left[rows - 1] == right[columns - 1]; columns--)
    rows--;
  std::vector<unsigned> table((rows - same + 1) * (columns - same + 1));
  auto cost = [&](size_t row, size_t column) -> unsigned & {
    return table[(row - same) * (columns - same + 1) + column - same];
  };
  // A word and a sign never stand for each other.
  auto swap = [&](size_t row, size_t column) {
    return left[row] == right[column]                             ? 0
           : isInWord(left[row][0]) && isInWord(right[column][0]) ? 1
                                                                  : 3;
  };
  for (size_t row = rows + 1; row-- > same;)
    for (size_t column = columns + 1; column-- > same;)
      cost(row, column) = row == rows || column == columns
                              ? rows - row + columns - column
                              : std::min({cost(row + 1, column + 1) + swap(row, column),
                                          cost(row + 1, column) + 1, cost(row, column + 1) + 1});
  auto offset = [](StringRef text, const Tokens &tokens, size_t index) {
    return index < tokens.size() ? size_t(tokens[index].data() - text.data()) : text.size();
  };
  Stretches found;
  for (size_t row = same, column = same; row < rows || column < columns; row++, column++) {
    size_t firstRow = row, firstColumn = column;
    while (row < rows || column < columns) {
      bool isPair = row < rows && column < columns &&
                    cost(row, column) == cost(row + 1, column + 1) + swap(row, column);
      if (isPair && left[row] == right[column])
        break;
      bool drops = !isPair && row < rows && cost(row, column) == cost(row + 1, column) + 1;
      row += isPair || drops;
      column += !drops;
    }
    if (row > firstRow || column > firstColumn)
      found.push_back(
          narrowed(base, {offset(base, left, firstRow), offset(base, left, row)},
                   other.slice(offset(other, right, firstColumn), offset(other, right, column))));
  }
  return united(found, {});
}

// What stands in place of each of the holes of `base`; nothing if the rest differs too.
inline std::optional<Words> fillings(StringRef base, const Stretches &holes, StringRef other) {
  if (holes.empty())
    return other == base ? std::optional(Words()) : std::nullopt;
  if (other.empty() || !other.consume_front(base.take_front(holes.front().from)) ||
      !other.consume_back(base.drop_front(holes.back().to)))
    return std::nullopt;
  Words found;
  for (size_t next = 1; next < holes.size(); next++) {
    StringRef between = base.slice(holes[next - 1].to, holes[next].from);
    size_t at = other.find(between);
    if (at == StringRef::npos)
      return std::nullopt;
    found.push_back(other.take_front(at).str());
    other = other.drop_front(at + between.size());
  }
  found.push_back(other.str());
  return found;
}
