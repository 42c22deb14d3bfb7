// Learns how one operand is spelt in its holes, while all others stay as they are.
#pragma once
#include "Changes.h"
#include "Numbers.h"
#include "Printer.h"

using PrintWith = std::function<Printed(Probe)>;

// Each endless loop takes a while to notice, so a series of probes gives up after a few.
class Patience {
  const unsigned long limit = endlessLoops + 3;

public:
  bool isOver() const { return endlessLoops >= limit; }
};

// Adds the values from `texts.size()` on. False if it met the end of what LLVM expects: past that
// it reads beyond its tables, and mostly crashes.
inline bool countUp(const PrintWith &print, int64_t base, size_t end, Words &texts) {
  // Where the first values crash too, a few are scattered over a short range.
  const size_t LEAST_CRASHES = 4, SPARSE = 128;
  size_t firstCrash = SIZE_MAX;
  Patience patience;
  while (texts.size() < end) {
    size_t first = texts.size(), last = std::min(end, std::max<size_t>(2 * first, 2));
    std::vector<size_t> crashes;
    for (size_t value = first; value < last; value++) {
      Printed printed = print({Probe::IMMEDIATE, int64_t(value)});
      texts.push_back(printed.text);
      if (printed.crashed) {
        crashes.push_back(value);
        firstCrash = std::min(firstCrash, value);
      }
      if (patience.isOver())
        return false;
    }
    if (crashes.size() >= std::max(LEAST_CRASHES, (last - first) / 3) &&
        (last > SPARSE || firstCrash > 1 || base < 4)) {
      texts.resize(crashes[0]);
      return false;
    }
  }
  return true;
}

// How many of the low bits of an immediate show in the text.
inline unsigned bitsThatShow(const PrintWith &print, int64_t base) {
  // Each value that LLVM does not expect may send it astray, so few are tried.
  if (Words texts; !countUp(print, base, 32, texts))
    return 64;
  string plain[] = {print({Probe::IMMEDIATE, base}).text, print({Probe::IMMEDIATE, 0}).text};
  auto shows = [&](unsigned bit) {
    return print({Probe::IMMEDIATE, base ^ 1LL << bit}).text != plain[0] ||
           print({Probe::IMMEDIATE, 1LL << bit}).text != plain[1];
  };
  const unsigned LONGEST_GAP = 6;
  unsigned count = 0;
  for (unsigned bit = 0; bit < 34 && bit <= count + LONGEST_GAP; bit++)
    if (shows(bit))
      count = bit + 1;
  auto repeats = [&](int64_t value) {
    return print({Probe::IMMEDIATE, value}).text ==
           print({Probe::IMMEDIATE, value & ((1LL << count) - 1)}).text;
  };
  return count <= 32 && all_of(std::vector<int64_t>{-1, -2, -256, 0xffff, 0x5a3c96e1}, repeats)
             ? count
             : 64;
}

class Speller {
  static constexpr size_t FIRST_ROUND = 512, MOST_RUNS = 1100, MOST_BRIEF_RUNS = 16;
  static constexpr int64_t FIELDS_END = 1 << 18;
  const PrintWith &print;
  const string &base;
  const Stretches &holes;
  std::vector<Words> entries;

  // Of one hole, or of the whole line. A value that makes an alias of the instruction is left out,
  // as the plain form holds for it too.
  std::vector<Spelling> spellings(const std::map<int64_t, string> &texts,
                                  std::optional<size_t> hole) const {
    std::vector<Spelling> all;
    bool followsAlias = false;
    for (auto &[value, text] : texts) {
      std::optional<Words> found = fillings(base, holes, text);
      bool isAlias = !found && !text.empty() && hasOtherMnemonic(base, text);
      if (!isAlias || followsAlias)
        all.emplace_back(value,
                         found ? std::optional(hole ? (*found)[*hole] : text) : std::nullopt);
      followsAlias = isAlias;
    }
    return all;
  }

  std::map<int64_t, string> textsOfNumbers(int64_t start, unsigned bits, bool brief) const {
    size_t size = bits < 64 ? size_t(1) << bits : INT64_MAX;
    Words dense;
    bool goesOn = countUp(print, start, std::min(size, FIRST_ROUND), dense);
    std::map<int64_t, string> texts;
    auto takeDense = [&] {
      for (size_t value = 0; value < dense.size(); value++)
        texts[value] = dense[value];
    };
    takeDense();
    Patience patience;
    for (int64_t value : farValues())
      if (goesOn && (bits == 64 || (value < int64_t(size) && value >= -int64_t(size / 2))) &&
          (!brief || uint64_t(value) < 1 << 16) && !patience.isOver())
        texts[bits == 64 ? value : value & (size - 1)] = print({Probe::IMMEDIATE, value}).text;
    if (goesOn && !brief && size > FIRST_ROUND &&
        any_of(seq<size_t>(0, holes.size()), [&](size_t hole) {
          return count_if(runsOf(spellings(texts, hole)), [](const Run &run) {
                   return run.low >= int64_t(FIRST_ROUND) / 2 && run.low < FIELDS_END;
                 }) > 6;
        })) {
      if (!countUp(print, start, bits <= 16 ? size : 1 << 13, dense))
        texts.clear();
      takeDense();
      // A few high bits may say what a small number below them is for.
      for (int64_t high = 1 << 13; bits > 16 && !texts.empty() && high < FIELDS_END;
           high += 1 << 12)
        for (int64_t value = high; value <= high + 32 && !patience.isOver(); value++)
          texts[value] = print({Probe::IMMEDIATE, value}).text;
    }
    return texts;
  }

  // Where only some values can be encoded, as ARM's rotated bytes, those still read as themselves.
  std::optional<Line> identity(size_t hole) const {
    std::vector<Spelling> all;
    for (int shift = 0; shift < 23; shift += 2)
      for (int64_t value : {0x9dLL << shift, 0xe7LL << shift})
        if (std::optional<Words> found =
                fillings(base, holes, print({Probe::IMMEDIATE, value}).text))
          all.emplace_back(value, (*found)[hole]);
        else
          return std::nullopt;
    std::vector<Run> runs = runsOf(all);
    return runs.size() == 1 && runs[0].line.scale == 1 ? std::optional(runs[0].line) : std::nullopt;
  }

public:
  Speller(const PrintWith &print, const string &base, const Stretches &holes)
      : print(print), base(base), holes(holes), entries(holes.size(), Words{"speller"}) {}

  // One among many forms of an opcode is `brief`: it has only the first runs of 16-bit values.
  void addNumbers(int64_t start, bool brief) {
    unsigned bits = bitsThatShow(print, start);
    std::map<int64_t, string> texts = textsOfNumbers(start, bits, brief);
    std::vector<Run> whole = runsOf(spellings(texts, std::nullopt));
    for (size_t hole = 0; hole < holes.size(); hole++) {
      std::vector<Spelling> all = spellings(texts, hole);
      bool hasAll = isComplete(all, bits);
      unsigned own = hasAll ? cutToPeriod(all) : bits;
      std::vector<Run> runs = runsOf(all);
      // One hole may look steady across a gap in which the others show that much goes on.
      if (holes.size() > 1 && !hasAll)
        runs = within(runs, whole);
      // Far out, a field with parts has single values that no one will ask for. Floats stay.
      auto isStray = [](const Run &run) {
        return uint64_t(run.high) - run.low < 4 && (run.low < -16 || run.low > 1 << 16) &&
               !StringRef(run.line.before).contains('.');
      };
      if (count_if(runs, isStray) > 80)
        erase_if(runs, isStray);
      if (brief && runs.size() > MOST_BRIEF_RUNS) {
        runs.resize(MOST_BRIEF_RUNS);
      } else if (runs.size() > MOST_RUNS) {
        std::optional<Line> line = identity(hole);
        runs = line ? std::vector<Run>{{INT32_MIN, UINT32_MAX, *line}} : onlyNames(runs);
      }
      if (own < 64)
        entries[hole].push_back("b" + to_string(own));
      for (const Run &run : runs)
        entries[hole].push_back(run.line.field(run.low, run.high));
    }
  }

  // `names` are the stretches of the base that name the register. Those that are not spelt by
  // their usual names get entries of their own.
  void addRegisters(Printer &printer, const std::vector<unsigned> &members,
                    const Stretches &names) {
    Words patterns;
    for (Stretch hole : holes) {
      string pattern = base.substr(hole.from, hole.to - hole.from);
      for (Stretch name : reverse(names))
        if (hole.from <= name.from && name.to <= hole.to)
          pattern.replace(name.from - hole.from, name.to - name.from, "`");
      entries[patterns.size()].push_back("r" + quoted(pattern));
      patterns.push_back(pattern);
    }
    auto sorted = [](StringRef text) {
      Tokens tokens = tokensOf(text);
      llvm::sort(tokens);
      return join(tokens, "");
    };
    const size_t MOST_ALIASES = 3;
    size_t aliases = count_if(members, [&](unsigned reg) {
      string text = print({Probe::REGISTER, reg}).text;
      return !text.empty() && hasOtherMnemonic(base, text);
    });
    for (unsigned reg : members) {
      string text = print({Probe::REGISTER, reg}).text, name = printer.nameOf(reg), usual = base;
      std::optional<Words> found = fillings(base, holes, text);
      for (Stretch it : reverse(names))
        usual.replace(it.from, it.to - it.from, name);
      // LLVM may swap the operands of a commutable instruction, for a shorter encoding.
      if (!found && (text.empty() || sorted(text) == sorted(usual) ||
                     (aliases <= MOST_ALIASES && hasOtherMnemonic(base, text))))
        continue;
      for (size_t hole = 0; hole < holes.size(); hole++) {
        string expected;
        for (char it : patterns[hole])
          expected += it == '`' ? name : string(1, it);
        if (reg == 0 ? found.has_value() : !found || (*found)[hole] != expected)
          entries[hole].push_back("r" + to_string(reg) + (found ? quoted((*found)[hole]) : ""));
      }
    }
  }

  void addSymbols(Probe symbol) {
    std::optional<Words> found = fillings(base, holes, print(symbol).text);
    if (!found || none_of(*found, [](StringRef it) { return it.contains(PROBE_SYMBOL); }))
      return;
    for (size_t hole = 0; hole < holes.size(); hole++) {
      string pattern = (*found)[hole];
      if (size_t at = pattern.find(PROBE_SYMBOL); at != string::npos)
        pattern.replace(at, PROBE_SYMBOL.size(), "`");
      entries[hole].push_back("s" + quoted(pattern));
    }
  }

  // One for each hole.
  Words send(Findings &findings) const {
    Words keys;
    for (const Words &fields : entries)
      keys.push_back(findings.sendForm(fields));
    return keys;
  }
};
