// Tries a template on several changed operands at once, where it may not hold.
#pragma once
#include "Template.h"
#include <random>

class Trials {
  using Responses = std::vector<const Variable::Response *>;
  static constexpr size_t MOST_SHAPES = 3, AT_RANDOM = 12, MOST_ODD = 4;
  Template &subject;
  std::vector<Choice> choices;

  // One value for each way in which the operand changes the text.
  static Responses shapes(const Variable &variable) {
    Responses found;
    for (const Variable::Response &it : variable.responses)
      if (!it.changed.empty() && found.size() < MOST_SHAPES &&
          !is_contained(variable.odd, it.probe) &&
          none_of(found, [&](auto *other) { return other->changed == it.changed; }))
        found.push_back(&it);
    return found;
  }

  // Each immediate has that value, if it can.
  Choice uniform(int64_t value) const {
    Choice choice;
    for (const Variable &variable : subject.variables)
      for (const Variable::Response &it : variable.responses)
        if (it.probe == Probe{Probe::IMMEDIATE, value})
          choice.emplace_back(&variable, &it);
    return choice;
  }

  void chooseAll() {
    for (int64_t value : {0, 8, 1, 15})
      choices.push_back(uniform(value));
    Choice firsts;
    std::vector<Responses> all;
    for (const Variable &variable : subject.variables) {
      all.push_back(shapes(variable));
      const std::vector<unsigned> *members = subject.instance.members[variable.index];
      for (size_t at = 0; members && at < variable.responses.size(); at++) {
        const Variable::Response &it = variable.responses[at];
        if (it.probe.number == (*members)[1 % members->size()])
          firsts.emplace_back(&variable, &it);
        if (isNotable(subject.instance, it.probe.number)) {
          choices.push_back(uniform(0));
          choices.back().emplace_back(&variable, &it);
        }
      }
    }
    choices.push_back(firsts);
    for (size_t one = 0; one < all.size(); one++)
      for (size_t other = 0; other < one; other++)
        for (auto *first : all[other])
          for (auto *second : all[one])
            choices.push_back(
                {{&subject.variables[other], first}, {&subject.variables[one], second}});
    std::minstd_rand random;
    for (size_t round = 0; round < AT_RANDOM; round++) {
      choices.emplace_back();
      for (const Variable &variable : subject.variables)
        if (size_t size = std::min<size_t>(variable.responses.size(), 16);
            size > 0 && !subject.instance.members[variable.index])
          choices.back().emplace_back(&variable, &variable.responses[random() % size]);
    }
  }

  bool holds(const Choice &choice) {
    string truth = subject.truth(choice), predicted = subject.predict(choice);
    if (truth.empty() || truth == predicted)
      return true;
    std::set<string> before = subject.omitted;
    for (StringRef word : split(predicted, ' '))
      if (word.contains(":[") && !StringRef(truth).contains(word))
        subject.omitted.insert(word.str());
    if (subject.predict(choice) == truth)
      return true;
    subject.omitted = before;
    return false;
  }

  // Gives one of the values that make the choice fail a form of its own, if that is not too many.
  bool excuse(Choice choice) {
    for (size_t at = choice.size(); at-- > 0;) {
      Choice fewer = choice;
      fewer.erase(fewer.begin() + at);
      if (!holds(fewer))
        choice = fewer;
    }
    if (choice.empty())
      return false;
    auto rank = [&](auto &it) {
      return std::pair(it.second->probe.kind, uint64_t(it.second->probe.number));
    };
    auto [variable, response] =
        *std::min_element(choice.begin(), choice.end(),
                          [&](auto &one, auto &other) { return rank(one) < rank(other); });
    if (variable->odd.size() < MOST_ODD) {
      const_cast<Variable *>(variable)->odd.push_back(response->probe);
      return true;
    }
    // An alias only says the same in other words.
    if (hasOtherMnemonic(subject.truth(choice), subject.predict(choice)))
      return true;
    for (auto [culprit, unused] : choice)
      culprits.push_back(culprit);
    return false;
  }

public:
  // The operands for which the template fails in too many ways.
  std::vector<const Variable *> culprits;

  // Such as the stack pointer, and the register that reads as zero.
  static bool isNotable(const Instance &instance, unsigned reg) {
    return reg == 0 || instance.printer->function.getRegInfo().isReserved(reg) ||
           reg == instance.printer->registers.getRARegister();
  }

  explicit Trials(Template &subject) : subject(subject) {}

  // Whether it holds, once some more values are odd.
  bool pass() {
    chooseAll();
    return all_of(choices, [&](Choice choice) {
      erase_if(choice, [](auto &it) { return is_contained(it.first->odd, it.second->probe); });
      // Two operands with one register are a case of their own.
      std::set<int64_t> registers;
      erase_if(choice, [&](auto &it) {
        Probe probe = it.second->probe;
        return probe.kind == Probe::REGISTER && probe.number != 0 &&
               !registers.insert(probe.number).second;
      });
      return choice.size() < 2 || holds(choice) || excuse(choice);
    });
  }
};
