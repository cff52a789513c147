#include "terminal/live_view.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "io/keyboard.hpp"

namespace mapgen {
namespace {

constexpr Size usual_terminal{80, 24};

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

struct LinePart {
  std::string text;
  int whole_width = 0;
};

// Some columns of a line, with all of its colour codes.
LinePart columns_of(std::string_view line, int first, int count) {
  LinePart part;
  while (!line.empty()) {
    if (line.starts_with('\x1b')) {
      const std::string_view code = line.substr(0, std::min(line.find('m'), line.size()) + 1);
      part.text += code;
      line.remove_prefix(code.size());
      continue;
    }
    const char32_t character = take_character(line);
    const int column = part.whole_width++;
    if (column >= first && column < first + count) part.text += to_utf8(character);
  }
  return part;
}

// At most `room.height` lines.
std::vector<std::string> wrapped(std::string_view text, Size room) {
  std::vector<std::string> rows;
  for (const std::string_view line : split_lines(text)) {
    for (int first = 0; std::ssize(rows) < room.height; first += room.width) {
      LinePart part = columns_of(line, first, room.width);
      rows.push_back(std::move(part.text));
      if (first + room.width >= part.whole_width) break;
    }
  }
  return rows;
}

}  // namespace

void LiveView::show(std::string picture, std::string message) {
  picture_ = std::move(picture);
  message_ = std::move(message);
  const bool is_first = !std::exchange(has_shown_, true);
  if (!redraws_) return destination_.write((is_first ? "" : "\n") + picture_ + message_);
  if (is_first) destination_.write("\x1b[2J");
  draw();
}

void LiveView::scroll(Point step) {
  if (!drawn_size_) return;
  corner_.x += step.x * (drawn_size_->width / 3 + 1);
  corner_.y += step.y * (drawn_size_->height / 3 + 1);
  draw();
}

void LiveView::follow_size() {
  if (drawn_size_ && terminal_size().value_or(usual_terminal) != drawn_size_) draw();
}

void LiveView::finish() {
  if (drawn_size_) destination_.write("\r\x1b[K");
}

void LiveView::draw() {
  const Size screen = terminal_size().value_or(usual_terminal);
  drawn_size_ = screen;
  const std::vector<std::string> message = wrapped(message_, {screen.width, screen.height - 1});
  const std::vector<std::string_view> lines = split_lines(picture_);
  const int height = static_cast<int>(lines.size());
  const int width = lines.empty() ? 0 : columns_of(lines.front(), 0, 0).whole_width;
  const int rows = std::min(height, screen.height - 1 - static_cast<int>(message.size()));
  corner_ = {std::clamp(corner_.x, 0, std::max(0, width - screen.width)),
             std::clamp(corner_.y, 0, height - rows)};

  // Each line is erased just before it is written, which flickers less than a cleared screen.
  std::string frame = "\x1b[H";
  for (int y = corner_.y; y < corner_.y + rows; ++y) {
    frame += "\x1b[K" + columns_of(lines[y], corner_.x, screen.width).text + "\r\n";
  }
  for (const std::string& line : message) frame += "\x1b[K" + line + "\r\n";
  const bool is_cut = rows < height || width > screen.width;
  const std::string keys = is_cut ? "hjkl scroll (" + point_text(corner_) + ") | " + keys_ : keys_;
  destination_.write(frame + "\x1b[J" + columns_of(keys, 0, screen.width - 1).text);
}

}  // namespace mapgen
