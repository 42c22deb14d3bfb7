// One text with holes for the operands, and the values of those that it does not hold for.
#pragma once
#include "Instance.h"

// An operand, and what the text is with each of a sample of its values.
struct Variable {
  struct Response {
    Probe probe;
    string text;
    Stretches changed;
  };
  size_t index;
  std::vector<Response> responses;
  // What the least change touches, and what all that fit the template do.
  Stretches core, holes;
  // The values that need a form of their own.
  Probes odd;
};

using Choice = std::vector<std::pair<const Variable *, const Variable::Response *>>;

class Template {
  static constexpr size_t MOST_ALIASES = 3;

  bool touchesMnemonic(const Stretches &changed) const {
    return !changed.empty() &&
           (changed[0].from < mnemonicLength(base) || changed[0].to == mnemonicLength(base));
  }

  // A register's name is one hole, however little of it changes.
  Stretches names(const Variable &variable, Stretches changed) const {
    string name = instance.printer->nameOf(instance.operands[variable.index].number);
    Stretches found;
    bool isOpen = false;
    for (Stretch it : changed) {
      size_t at = name.empty() ? string::npos : base.rfind(name, it.from);
      bool isName = at != string::npos && at + name.size() >= it.to;
      if (isName)
        it = {at, at + name.size()};
      const size_t LONGEST_GAP = 8;
      if (!isName && isOpen && it.from <= found.back().to + LONGEST_GAP)
        found.back().to = it.to;
      else if (isName || it.from >= mnemonicLength(base))
        found.push_back(it);
      isOpen = !isName && !found.empty();
    }
    return united(found, {});
  }

  void findCore(Variable &variable) {
    auto size = [](const Stretches &changed) {
      size_t sum = 0;
      for (Stretch it : changed)
        sum += it.to - it.from + 1;
      return sum;
    };
    size_t renaming = 0, others = 0;
    for (const Variable::Response &it : variable.responses)
      (touchesMnemonic(it.changed) ? renaming : others) += !it.changed.empty();
    std::map<Stretches, unsigned> counts;
    for (const Variable::Response &it : variable.responses)
      if (touchesMnemonic(it.changed) && renaming <= MOST_ALIASES && others > 1)
        variable.odd.push_back(it.probe);
      else if (!it.changed.empty())
        counts[it.changed]++;
    // Among registers the usual change counts, as some names have letters in common.
    bool isRegister = instance.members[variable.index];
    auto rank = [&](auto &it) {
      return std::pair(isRegister ? -int(it.second) : 0, size(it.first));
    };
    if (!counts.empty())
      variable.core = std::min_element(counts.begin(), counts.end(), [&](auto &one, auto &other) {
                        return rank(one) < rank(other);
                      })->first;
    variable.holes = variable.core;
    if (isRegister) {
      bool hasOthers = any_of(variable.responses, [&](auto &it) {
        return it.probe.number != 0 && !it.changed.empty();
      });
      variable.core = hasOthers ? names(variable, variable.core) : Stretches();
      variable.holes = united(variable.holes, variable.core);
    }
  }

  bool clashesWithOthers(const Variable &variable, const Stretches &holes) const {
    return any_of(variables, [&](const Variable &other) {
      return &other != &variable && clash(holes, other.holes);
    });
  }

  void widen(Variable &variable) {
    for (const Variable::Response &it : variable.responses) {
      if (is_contained(variable.odd, it.probe) || fillings(base, variable.holes, it.text))
        continue;
      Stretches wider = united(variable.holes, it.changed);
      if (clashesWithOthers(variable, wider) || !fillings(base, wider, it.text))
        variable.odd.push_back(it.probe);
      else
        variable.holes = wider;
    }
  }

public:
  const Instance &instance;
  const string base;
  std::vector<Variable> variables;
  // Words that LLVM leaves out, as all operands in them have their defaults.
  std::set<string> omitted;

  Template(const Instance &instance, std::vector<Variable> sampled)
      : instance(instance), base(instance.text()), variables(std::move(sampled)) {
    for (Variable &variable : variables) {
      for (Variable::Response &it : variable.responses)
        it.changed = changes(base, it.text);
      findCore(variable);
    }
    // A register has few values that are odd, and an immediate may have no end of them.
    for (bool isRegister : {false, true})
      for (Variable &variable : variables)
        if (bool(instance.members[variable.index]) == isRegister)
          widen(variable);
  }

  // The operands that are spelt in the same place as another, and so cannot both have a hole.
  std::vector<const Variable *> entangled() const {
    std::vector<const Variable *> found;
    for (const Variable &variable : variables)
      if (clashesWithOthers(variable, variable.holes))
        found.push_back(&variable);
    return found;
  }

  // What the template makes of several values at once.
  string predict(const Choice &choice) const {
    std::map<Stretch, string> pieces;
    for (auto [variable, response] : choice) {
      std::optional<Words> found = fillings(base, variable->holes, response->text);
      for (size_t hole = 0; found && hole < found->size(); hole++)
        pieces[variable->holes[hole]] = (*found)[hole];
    }
    string text = base;
    for (auto &[hole, piece] : reverse(pieces))
      text.replace(hole.from, hole.to - hole.from, piece);
    for (const string &word : omitted)
      if (size_t at = (text + " ").find(" " + word + " "); at != string::npos)
        text.erase(at, word.size() + 1);
    return text;
  }

  string truth(const Choice &choice) const {
    Probes probes = instance.operands;
    for (auto [variable, response] : choice)
      probes[variable->index] = response->probe;
    return instance.print(probes).text;
  }
};
