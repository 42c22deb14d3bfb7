// A small program whose templates expand to some 100,000 lines of IR.
#include <regex>
#include <string>

bool matches(const std::string &text, const std::string &pattern) {
  return std::regex_search(text, std::regex(pattern));
}
