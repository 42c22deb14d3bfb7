// Sums up how an immediate is spelt: in ranges of values with one text, or with a number in it.
#pragma once
#include "Findings.h"
#include <cstring>
#include <optional>

// A text with a number that is `value * scale + offset`. With a scale of 0 there is none.
struct Line {
  string before, after;
  int64_t scale = 0, offset = 0;
  // Signed, unsigned or hexadecimal.
  char style = 'd';

  string at(int64_t value) const {
    uint64_t number = uint64_t(value) * scale + offset;
    return scale == 0 ? before
                      : before +
                            (style == 'd'   ? to_string(int64_t(number))
                             : style == 'u' ? to_string(number)
                                            : utohexstr(number, true)) +
                            after;
  }

  string field(int64_t low, int64_t high) const {
    string range = to_string(low) + (high > low ? ".." + to_string(high) : "");
    return scale == 0 ? range + quoted(before)
                      : range + "," + to_string(scale) + "," + to_string(offset) + "," + style +
                            quoted(before + "`" + after);
  }
};

// No text means that LLVM prints none.
using Spelling = std::pair<int64_t, std::optional<string>>;

// The line through two spellings that differ in one number.
inline std::optional<Line> lineThrough(const Spelling &first, const Spelling &second) {
  StringRef one = *first.second, two = *second.second;
  size_t from = std::mismatch(one.begin(), one.end(), two.begin(), two.end()).first - one.begin();
  size_t hex = one.take_front(from).find_last_not_of("0123456789abcdef");
  bool isHex = hex != StringRef::npos && hex > 0 && one.substr(hex - 1, 2) == "0x";
  from = isHex ? hex + 1 : one.take_front(from).find_last_not_of("0123456789") + 1;
  from -= !isHex && from > 0 && one[from - 1] == '-';
  for (char style : StringRef(isHex ? "x" : "du")) {
    StringRef rests[] = {one.substr(from), two.substr(from)};
    int64_t numbers[2];
    bool fails = false;
    for (int side : {0, 1})
      fails |= style == 'd'
                   ? rests[side].consumeInteger(10, numbers[side])
                   : rests[side].consumeInteger(isHex ? 16 : 10, (uint64_t &)numbers[side]);
    if (fails)
      continue;
    int64_t scale = int64_t(uint64_t(numbers[1]) - numbers[0]) / (second.first - first.first);
    Line line{one.take_front(from).str(), rests[0].str(), scale,
              int64_t(numbers[0] - uint64_t(first.first) * scale), style};
    if (scale != 0 && line.at(first.first) == one && line.at(second.first) == two)
      return line;
  }
  return std::nullopt;
}

struct Run {
  int64_t low, high;
  Line line;
};

// From spellings in the order of their values. A run has values that were not tried only if
// enough of those that were tried fit it.
inline std::vector<Run> runsOf(const std::vector<Spelling> &all) {
  const size_t LEAST_FOR_NUMBER = 3, LEAST_FOR_GAP = 4;
  std::vector<Run> runs;
  for (size_t first = 0, end; first < all.size(); first = end) {
    end = first + 1;
    if (!all[first].second)
      continue;
    Line constant{*all[first].second}, line = constant;
    if (end < all.size() && all[end].second)
      line = lineThrough(all[first], all[end]).value_or(constant);
    while (end < all.size() && all[end].second == line.at(all[end].first))
      end++;
    if (end - first < LEAST_FOR_GAP) {
      size_t dense = first + 1;
      while (dense < end && all[dense].first == all[dense - 1].first + 1)
        dense++;
      end = line.scale != 0 && dense - first < LEAST_FOR_NUMBER ? first + 1 : dense;
    }
    runs.push_back({all[first].first, all[end - 1].first, end - first > 1 ? line : constant});
  }
  return runs;
}

// The parts of the runs that lie within others.
inline std::vector<Run> within(const std::vector<Run> &runs, const std::vector<Run> &others) {
  std::vector<std::pair<int64_t, int64_t>> ranges;
  for (const Run &other : others)
    if (!ranges.empty() && ranges.back().second + 1 == other.low)
      ranges.back().second = other.high;
    else
      ranges.emplace_back(other.low, other.high);
  std::vector<Run> kept;
  auto first = ranges.begin();
  for (const Run &run : runs) {
    first = std::find_if(first, ranges.end(), [&](auto range) { return range.second >= run.low; });
    for (auto range = first; range != ranges.end() && range->first <= run.high; range++)
      kept.push_back(
          {std::max(run.low, range->first), std::min(run.high, range->second), run.line});
  }
  return kept;
}

// Whether all values of a field are there. For a few, LLVM may have a shorter text that the holes
// do not fit, and the long one holds too.
inline bool isComplete(const std::vector<Spelling> &all, unsigned bits) {
  size_t gaps = count_if(all, [](const Spelling &it) { return !it.second; });
  return bits <= 16 && all.size() == size_t(1) << bits && gaps <= all.size() / 1000;
}

// Gives each gap in the complete spellings of a field the text of a value that differs from it only
// in a bit that never shows.
inline void fillGaps(std::vector<Spelling> &all) {
  for (size_t bit = 1; bit < all.size(); bit *= 2)
    if (all_of(all, [&](const Spelling &it) {
          const Spelling &twin = all[it.first ^ bit];
          return !it.second || !twin.second || it.second == twin.second;
        }))
      for (Spelling &it : all)
        if (!it.second)
          it.second = all[it.first ^ bit].second;
}

// Keeps of the complete spellings of a field only those that the others repeat. Returns how many
// bits tell those apart.
inline unsigned cutToPeriod(std::vector<Spelling> &all) {
  fillGaps(all);
  auto isSame = [](const Spelling &late, const Spelling &early) {
    return late.second == early.second;
  };
  while (all.size() > 1 && std::equal(all.begin() + all.size() / 2, all.end(), all.begin(), isSame))
    all.resize(all.size() / 2);
  return Log2_64(all.size());
}

// Of too many runs, names and small values stay. Those that only put numbers in one frame go.
inline std::vector<Run> onlyNames(std::vector<Run> runs) {
  const unsigned MOST_ALIKE = 70, SMALL = 256;
  auto frame = [](const Run &run) {
    string text = run.line.at(run.low);
    bool isHex = StringRef(text).contains("0x");
    erase_if(text, [&](char it) { return isHex ? isHexDigit(it) : isDigit(it) || it == '-'; });
    return text;
  };
  std::map<string, unsigned> counts;
  for (const Run &run : runs)
    counts[frame(run)]++;
  erase_if(runs, [&](const Run &run) {
    return uint64_t(run.low) >= SMALL && counts[frame(run)] > MOST_ALIKE;
  });
  return runs;
}

// Values beyond those that are all tried: around each power of two, some between, and the bits of
// the floating-point numbers that have a name on some target.
inline const std::set<int64_t> &farValues() {
  static const std::set<int64_t> values = [] {
    std::set<int64_t> all = {INT64_MAX, INT64_MAX - 1, INT64_MIN, INT64_MIN + 1};
    for (int bit = 6; bit < 63; bit++) {
      int64_t power = 1LL << bit, some = 0x1d3a5c96e7b4f281 >> (62 - bit);
      for (int64_t value : {power - 2, power - 1, power, power + 1, power + some, 2 * power - some})
        all.insert({value, -value});
    }
    for (int64_t value = -70; value < 0; value++)
      all.insert(value);
    for (double number : {0.5, 1.0, 2.0, 4.0, -0.5, -1.0, -2.0, -4.0, 0.15915494309189532})
      for (const fltSemantics *format : {&APFloat::IEEEhalf(), &APFloat::BFloat(),
                                         &APFloat::IEEEsingle(), &APFloat::IEEEdouble()}) {
        APFloat converted(number);
        bool losesDigits;
        converted.convert(*format, APFloat::rmNearestTiesToEven, &losesDigits);
        APInt bits = converted.bitcastToAPInt();
        int64_t plain = bits.getZExtValue(),
                twice = bits.getBitWidth() == 16 ? plain * 0x10001 : plain;
        for (int64_t value : {bits.getSExtValue(), plain, twice})
          all.insert({value - 1, value, value + 1});
      }
    return all;
  }();
  return values;
}
