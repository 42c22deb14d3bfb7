// Learns the form of an instruction: a template, and branches for the values that need another.
#pragma once
#include "Trials.h"
#include "llvm/Support/SaveAndRestore.h"

// An instruction that was printed, by which to tell whether a form holds for another opcode.
struct Witness {
  Instance instance;
  string text;
  bool startsWithHead;
};

class Learner {
  static constexpr size_t SMALL = 64, MOST_BRANCHES = 16, MOST_SAMPLED = 8, MOST_WITNESSES = 12;
  static constexpr int64_t FURTHER[] = {76,    108,   200,   255,        300, 4100, 8200,
                                        16386, 40000, 70000, 0xf0000000, -1,  -8};
  static constexpr int64_t TELLING[] = {13, 40000, 0xf0000000, -8};
  // An operand that is absent has been decided by a branch.
  using Samples = std::map<size_t, Probes>;
  Findings &findings;
  const string &head;
  int templatesLeft = 400;
  bool isEnumerating = false;

  static Probes sampleOfRegisters(const Instance &instance, size_t index) {
    Probes probes;
    size_t notable = 0;
    const std::vector<unsigned> &members = *instance.members[index];
    for (size_t at = 0; at < members.size(); at++)
      if (at < MOST_SAMPLED ||
          (members.size() - 1 - at) % (members.size() / MOST_SAMPLED + 1) == 0 ||
          (Trials::isNotable(instance, members[at]) && notable++ < MOST_SAMPLED))
        probes.push_back({Probe::REGISTER, members[at]});
    return probes;
  }

  static Probes sampleOfNumbers(const Instance &instance, size_t index) {
    int64_t start = instance.operands[index].number;
    unsigned bits = bitsThatShow(instance.varying(index), start);
    Words texts;
    bool goesOn = countUp(instance.varying(index), start, bits < 6 ? 1 << bits : SMALL, texts);
    Probes probes;
    for (size_t value = 0; value < texts.size(); value++)
      probes.push_back({Probe::IMMEDIATE, int64_t(value)});
    // Where no small value prints, those that do are near the one that was found.
    for (int64_t value : {int64_t(SMALL), start - 1, start, start + 1})
      if (start > int64_t(SMALL))
        probes.push_back({Probe::IMMEDIATE, value});
    for (int64_t value : FURTHER)
      if (goesOn && (bits > 8 || uint64_t(value) >> bits == 0))
        probes.push_back({Probe::IMMEDIATE, value});
    if (StringRef(instance.printWith(index, {Probe::SYMBOL, 0}).text).contains(PROBE_SYMBOL))
      probes.push_back({Probe::SYMBOL, 0});
    return probes;
  }

  static std::vector<Variable> variables(const Instance &instance, const Samples &samples) {
    std::vector<Variable> all;
    for (auto &[index, probes] : samples) {
      all.push_back({index});
      for (Probe probe : probes)
        // Two operands with one register are a case of their own.
        if (probe.kind != Probe::REGISTER || probe.number == 0 ||
            none_of(samples, [&](auto &other) { return instance.operands[other.first] == probe; }))
          if (string text = instance.printWith(index, probe).text; !text.empty())
            all.back().responses.push_back({probe, text});
    }
    return all;
  }

  Words spellers(const Template &subject, const Variable &variable) {
    const Instance &instance = subject.instance;
    const std::vector<unsigned> *members = instance.members[variable.index];
    Probe start = instance.operands[variable.index];
    const MCInstrDesc &desc = instance.desc();
    unsigned type =
        variable.index < desc.getNumOperands() ? desc.operands()[variable.index].OperandType : 0;
    bool takesNumbers =
        start.kind == Probe::IMMEDIATE || (members && type >= MCOI::OPERAND_FIRST_TARGET);
    PrintWith print = instance.varying(variable.index);
    Probe symbol = start.kind == Probe::BLOCK ? start : Probe{Probe::SYMBOL, 0};
    // A system register may have one name when it is read, and another when it is written.
    string key = to_string(uintptr_t(members)) + " " + to_string(type) +
                 (desc.getNumDefs() ? "=" : "") + (isEnumerating ? "." : "");
    std::set<string> seen;
    auto note = [&](Probe probe, const string &text) {
      string filled = join(fillings(subject.base, variable.holes, text).value_or(Words{"?"}), "`");
      string name = probe.kind == Probe::REGISTER ? instance.printer->nameOf(probe.number) : "";
      size_t at = name.empty() ? string::npos : filled.find(name);
      seen.insert(at == string::npos ? to_string(probe.number) + " " + filled
                                     : filled.replace(at, name.size(), "~"));
    };
    note(start, subject.base);
    for (const Variable::Response &it : variable.responses)
      note(it.probe, it.text);
    if (string text = members && takesNumbers ? print(symbol).text : "";
        StringRef(text).contains(PROBE_SYMBOL))
      note(symbol, text);
    key += to_string(variable.holes.size()) + join(seen, "\n");
    static std::map<string, Words> known;
    auto [entry, isNew] = known.try_emplace(key);
    if (isNew) {
      Speller speller(print, subject.base, variable.holes);
      if (members)
        speller.addRegisters(*instance.printer, *members, variable.core);
      if (takesNumbers &&
          (!members || StringRef(print({Probe::IMMEDIATE, 37}).text).contains("37")))
        speller.addNumbers(members ? 0 : start.number, isEnumerating);
      if (takesNumbers || !members)
        speller.addSymbols(symbol);
      entry->second = speller.send(findings);
    }
    return entry->second;
  }

  string send(const Template &subject) {
    std::map<Stretch, string> holes;
    for (const Variable &variable : subject.variables)
      if (!variable.holes.empty())
        for (auto [hole, speller] : zip(variable.holes, spellers(subject, variable)))
          holes[hole] = speller + ":" + to_string(variable.index) +
                        (variable.index == subject.instance.desc().getNumOperands() ? "+" : "");
    const string &base = subject.base;
    bool startsWithHead = !head.empty() && base.rfind(head, 0) == 0 &&
                          (holes.empty() || holes.begin()->first.from >= head.size());
    witnesses.push_back({subject.instance, base, startsWithHead});
    for (const Variable &variable : subject.variables)
      for (const Variable::Response &it : variable.responses)
        if (it.probe.kind == Probe::IMMEDIATE && is_contained(TELLING, it.probe.number) &&
            !is_contained(variable.odd, it.probe) && witnesses.size() < MOST_WITNESSES) {
          witnesses.push_back({subject.instance, it.text, startsWithHead});
          witnesses.back().instance.operands[variable.index] = it.probe;
        }
    Words fields = startsWithHead ? Words{"text", "^"} : Words{"text"};
    size_t at = startsWithHead ? head.size() : 0;
    holes[{base.size(), string::npos}] = "";
    for (auto &[hole, field] : holes) {
      if (hole.from > at)
        fields.push_back(quoted(base.substr(at, hole.from - at)));
      if (!field.empty())
        fields.push_back(field);
      at = hole.to;
    }
    for (const string &word : subject.omitted)
      fields.push_back("!" + word);
    return findings.sendForm(fields);
  }

  // The fields of a branch that lead to the forms for those values of an operand.
  Words cases(Instance instance, Samples samples, size_t index, const Probes &values) {
    Words fields;
    samples.erase(index);
    for (Probe value : values) {
      instance.operands[index] = value;
      if (value.kind == Probe::SYMBOL)
        samples[index] = {};
      fields.push_back(orDash(learn(instance, samples)) + ":" +
                       (value.kind == Probe::SYMBOL ? "s"
                                                    : (value.kind == Probe::REGISTER ? "r" : "") +
                                                          to_string(value.number)));
      samples.erase(index);
    }
    return fields;
  }

  // A form for each small value of the one among the operands that has the fewest.
  string enumerate(const Instance &instance, const Samples &samples,
                   std::vector<const Variable *> among) {
    erase_if(among,
             [&](auto *it) { return instance.operands[it->index].kind != Probe::IMMEDIATE; });
    if (among.empty())
      return "";
    auto rank = [&](auto *it) {
      std::set<string> texts;
      for (auto &response : it->responses)
        texts.insert(response.text);
      return texts.size();
    };
    size_t index = (*std::min_element(among.begin(), among.end(), [&](auto *one, auto *other) {
                     return rank(one) < rank(other);
                   }))->index;
    Probes values = samples.at(index);
    erase_if(values, [](Probe it) { return uint64_t(it.number) >= SMALL; });
    SaveAndRestore<bool> enumerating(isEnumerating, isEnumerating || values.size() > MOST_BRANCHES);
    return branch(index, "", cases(instance, samples, index, values));
  }

  string branch(size_t index, const string &otherwise, Words cases) {
    if (cases.empty())
      return otherwise;
    cases.insert(cases.begin(), {"branch", to_string(index), orDash(otherwise)});
    return findings.sendForm(cases);
  }

  // Some aliases are for two sources that are the same register.
  string withTwins(const Template &subject, const Samples &samples, string form) {
    const Instance &instance = subject.instance;
    for (const Variable &second : subject.variables)
      for (const Variable &first : subject.variables) {
        if (first.index >= second.index || first.index < instance.desc().getNumDefs() ||
            !instance.members[first.index] ||
            instance.members[first.index] != instance.members[second.index])
          continue;
        Instance twin = instance;
        twin.leaders[second.index] = first.index;
        if (string text = twin.text(); text.empty() || fillings(subject.base, second.holes, text))
          continue;
        Samples fewer = samples;
        fewer.erase(second.index);
        if (string own = learn(twin, fewer); !own.empty())
          form = branch(second.index, form, {own + ":=" + to_string(first.index)});
      }
    return form;
  }

  // Empty if there is none.
  string learn(const Instance &instance, Samples samples) {
    if (templatesLeft-- <= 0 || instance.text().empty())
      return "";
    Template subject(instance, variables(instance, samples));
    for (Variable &variable : subject.variables)
      if (Probe it = instance.operands[variable.index];
          it.kind == Probe::SYMBOL || it.kind == Probe::BLOCK)
        if (size_t at = subject.base.find(PROBE_SYMBOL); at != string::npos)
          variable.holes = {{at, at + PROBE_SYMBOL.size()}};
    if (!subject.entangled().empty())
      return enumerate(instance, samples, subject.entangled());
    Trials trials(subject);
    if (!trials.pass())
      return enumerate(instance, samples, trials.culprits);
    // The branches are tested in this order, so a later one need not know of an earlier one's
    // values.
    std::vector<std::pair<size_t, Words>> branches;
    for (const Variable &variable : subject.variables) {
      Probes odd = variable.odd;
      if (odd.size() > MOST_BRANCHES)
        continue;
      if (instance.members[variable.index] && odd.size() > 2)
        erase_if(odd, [&](Probe it) { return !Trials::isNotable(instance, it.number); });
      branches.emplace_back(variable.index, cases(instance, samples, variable.index, odd));
      erase_if(samples[variable.index], [&](Probe it) { return is_contained(odd, it); });
    }
    string form = withTwins(subject, samples, send(subject));
    for (auto &[index, fields] : reverse(branches))
      form = branch(index, form, fields);
    return form;
  }

public:
  std::vector<Witness> witnesses;

  // `head` is the start of the mnemonic, which is left out so that opcodes can share forms.
  Learner(Findings &findings, const string &head) : findings(findings), head(head) {}

  string learn(const Instance &instance) {
    Samples samples;
    for (size_t index : instance.free())
      samples[index] = instance.members[index] ? sampleOfRegisters(instance, index)
                       : instance.operands[index].kind == Probe::IMMEDIATE
                           ? sampleOfNumbers(instance, index)
                           : Probes();
    return learn(instance, samples);
  }
};
