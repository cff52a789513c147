// How commands say which options they take.
//
// A command, or a group of options that several share, declares each with its help and the member
// that it sets. command_line.cpp implements this interface to parse the arguments, and app/manual
// implements it again to write the manual page and the completions, which therefore cannot be out
// of date.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/geometry.hpp"

namespace mapgen {

// What a command declares its options to. It keeps CLI11, which is slow to compile, in one file.
class Options {
 public:
  // Gets each value as typed. An Error that it throws is reported with the option's name.
  using Take = std::function<void(const std::string&)>;

  struct Option {
    std::string names;  // "-o,--output"; without a dash, a positional such as "DEF"
    std::string value;  // stands for the value in --help, such as "FILE"
    std::string help;
    std::vector<std::string_view> choices;  // set by choice(), for the shells to complete
  };

  virtual ~Options() = default;

  virtual void flag(const std::string& names, const std::string& help, bool& target) = 0;
  // If it is repeated, the last counts.
  virtual void value(const Option& option, Take take) = 0;
  // One value each time that it is given; as a positional, all that are left.
  virtual void repeated(const Option& option, Take take) = 0;
  // Every word up to the next option, as in `--maps *.txt`.
  virtual void several(const Option& option, std::vector<std::string>& target) = 0;

  // These take options that are declared already, each by one of its names.
  virtual void require(const std::string& name) = 0;
  virtual void exclude(const std::string& name, const std::string& other) = 0;

  // `Text` is a string or an optional one.
  template <typename Text>
  void text(const Option& option, Text& target) {
    value(option, [&target](const std::string& word) { target = word; });
  }
  void required_text(const Option& option, std::string& target) {
    text(option, target);
    require(option.names.substr(0, option.names.find(',')));
  }
  void texts(const Option& option, std::vector<std::string>& target) {
    repeated(option, [&target](const std::string& word) { target.push_back(word); });
  }
  template <typename Number>
  void number(const Option& option, int least, int most, Number& target) {
    value(option, [=, &target](const std::string& word) { target = number_in(word, least, most); });
  }
  // One of `choices`, typed in any letter case.
  void choice(const Option& option, std::vector<std::string_view> choices, std::string& target);

  // Throws an Error unless `word` is a decimal number in that range.
  static int number_in(const std::string& word, int least, int most);
  // Throws an Error unless `word` is X,Y.
  static Point point_in(const std::string& word);
};

}  // namespace mapgen
