#pragma once

#include <cstdint>
#include <istream>
#include <span>
#include <string>
#include <string_view>

// Input is the stream of UTF-8 that every reader takes its bytes from. It holds one block at a
// time, so a pipe of any length can be read, and it knows its name and line for messages. Text
// formats take whole lines; JSON looks ahead and skips.
namespace mapgen {

class Input {
 public:
  Input(std::istream& stream, std::string name);

  // Some of the bytes to come, and none only at the end. They last until the next call.
  std::string_view ahead() {
    if (ahead_.empty()) refill();
    return ahead_;
  }
  // The same, but at least `least` of them if there are that many. That must be far below 64 KiB.
  std::string_view ahead(std::size_t least) {
    if (ahead_.size() < least) refill();
    return ahead_;
  }
  // Needs bytes of ahead() that hold no line feed.
  void skip(std::size_t count) { ahead_.remove_prefix(count); }
  // Passes any bytes of ahead().
  void skip_lines(std::size_t count);
  // Passes the first byte of ahead(), whatever it is.
  void skip_byte() {
    if (ahead_.front() == '\n') ++line_;
    ahead_.remove_prefix(1);
  }
  bool is_at_last_block() const { return stream_.eof(); }
  const std::string& name() const { return name_; }
  // The line that ahead() begins in.
  std::int64_t line() const { return line_; }

  struct Line {
    std::string text;  // without its LF, CRLF or CR
    std::int64_t number = 0;
  };
  // False at the end. Refuses a line too long to be a row, where a cell takes up to `cell_bytes`.
  bool read_line(Line& line, std::size_t cell_bytes = 4);

  // Call it at the end of the input, with the line of each row of a map. Gives the first empty line
  // between two rows, which may be a row or may part two maps. Gives 0 if there is none, or if one
  // follows every row, as when a program ends each line twice.
  std::int64_t ambiguous_gap(std::span<const std::int64_t> row_lines) const;

  // Keeps the bytes that are passed from here on, so that they can be read a second time.
  void begin_keeping(std::size_t most);
  void stop_keeping();
  // Empty if it was stopped, or they were too many.
  std::string end_keeping();

  std::string located(std::int64_t line, const std::string& message) const;
  [[noreturn]] void fail(std::int64_t line, const std::string& message) const;

 private:
  void refill();
  void keep_passed();

  std::istream& stream_;
  std::string name_;
  std::string block_;
  std::string_view ahead_;
  std::int64_t line_ = 1;
  const char* keep_from_ = nullptr;  // in block_
  std::size_t most_kept_ = 0;
  std::string kept_;
};

// "name:line: message", or "name: message" for line 0. The name "-" is standard input.
std::string located(const std::string& name, std::int64_t line, const std::string& message);

// The words of a line, between spaces and tabs, one at a time; empty at the end.
std::string_view take_word(std::string_view& text);

}  // namespace mapgen
