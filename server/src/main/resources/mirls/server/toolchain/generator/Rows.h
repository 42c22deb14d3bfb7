// Printing of rows. A row is `kind key field...`; mirls sorts them.
#pragma once
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <algorithm>
#include <map>
#include <string>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

using namespace llvm;
using namespace std::string_literals;
using std::string;
using std::to_string;
using Words = std::vector<string>;

inline string orDash(const string &text) { return text.empty() ? "-" : text; }

inline string commas(const Words &words) { return orDash(join(words, ",")); }

inline void row(const string &kind, const string &key, const Words &fields) {
  outs() << kind << ' ' << key;
  for (string field : fields) {
    std::replace(field.begin(), field.end(), '\n', ' ');
    outs() << ' ' << orDash(field);
  }
  outs() << '\n';
}

// A line for the user, which is no row.
inline void note(const string &message) { outs() << "# " << message << '\n'; }

[[noreturn]] inline void giveUp(const Twine &reason) {
  errs() << "error: " << reason << '\n';
  _exit(1);
}

// Prints a row only once however often it is asked for, and returns its key.
inline string shared(const string &kind, const Words &fields) {
  static std::map<string, std::map<Words, string>> keys;
  auto &known = keys[kind];
  auto [entry, isNew] = known.try_emplace(fields, to_string(known.size()));
  if (isNew)
    row(kind, entry->second, fields);
  return entry->second;
}

// A set of numbers as `1-4,9`.
inline string ranges(const BitVector &set) {
  Words parts;
  for (int first = set.find_first(); first >= 0;) {
    int last = first;
    while (last + 1 < (int)set.size() && set[last + 1])
      last++;
    parts.push_back(to_string(first) + (last > first ? "-" + to_string(last) : ""));
    first = set.find_next(last);
  }
  return commas(parts);
}

// LLVM aborts on a combination that it does not support; that must cost only the one row.
template <typename Probe> bool unlessUnsupported(Probe probe) {
  const unsigned secondsAtMost = 60;
  outs().flush();
  pid_t child = fork();
  if (child < 0)
    giveUp("cannot start a process");
  if (child == 0) {
    close(STDERR_FILENO);
    alarm(secondsAtMost);
    probe();
    outs().flush();
    _exit(0);
  }
  int status;
  return waitpid(child, &status, 0) == child && status == 0;
}
