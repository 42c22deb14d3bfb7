// What a probing process hands to its parent. It may die at any time, so a row's key is its hash.
#pragma once
#include "Rows.h"
#include "llvm/Support/xxhash.h"
#include <set>

// Text as part of a field. Blanks become tildes, and a backquote marks what is to be filled in.
inline string quoted(StringRef text) {
  string field = "'" + text.str();
  std::replace(field.begin(), field.end(), ' ', '~');
  return field;
}

class Findings {
  FILE *file = tmpfile();
  std::set<string> sent;
  std::map<string, Words> forms;

public:
  void send(const Words &fields) {
    string line = join(fields, " ") + "\n";
    if (!file || write(fileno(file), line.data(), line.size()) != ssize_t(line.size()))
      giveUp("cannot write a temporary file");
  }

  // Returns the field by which another form refers to this one.
  string sendForm(Words fields) {
    string key = "@" + utohexstr(xxHash64(join(fields, " ")));
    if (sent.insert(key).second) {
      fields.insert(fields.begin(), key);
      send(fields);
    }
    return key;
  }

  // All that was sent, but for the forms.
  std::vector<Words> receive() {
    std::vector<Words> rows;
    rewind(file);
    char *line = nullptr;
    for (size_t size = 0; getline(&line, &size, file) > 0;) {
      SmallVector<StringRef> fields;
      StringRef(line).rtrim().split(fields, ' ');
      if (line[0] == '@')
        forms[fields[0].str()] = Words(fields.begin() + 1, fields.end());
      else
        rows.emplace_back(fields.begin(), fields.end());
    }
    return rows;
  }

  // A field with the number of a form for its hash. Only forms that get here are printed.
  string numbered(const string &field) {
    if (field[0] != '@')
      return field;
    size_t end = std::min(field.find(':'), field.size());
    Words &fields = forms.at(field.substr(0, end));
    if (fields[0][0] != '@') {
      for (string &inner : fields)
        inner = numbered(inner);
      fields = {"@" + shared("form", fields)};
    }
    return fields[0] + field.substr(end);
  }
};
