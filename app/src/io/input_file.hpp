#pragma once

#include <fstream>
#include <string>

namespace mapgen {

// A file to read, or standard input for "-". Throws an Error if it cannot be opened.
class InputFile {
 public:
  explicit InputFile(const std::string& path);

  std::istream& stream();
  // For messages.
  const std::string& name() const { return name_; }

 private:
  std::ifstream file_;
  std::string name_;
};

}  // namespace mapgen
