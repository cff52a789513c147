#pragma once

#include <optional>
#include <string>

#include "grid/geometry.hpp"
#include "io/destination.hpp"

namespace mapgen {

// A picture with a message under it, shown anew each time that they change. On a terminal they
// take the whole screen, where the message comes first and the picture gets the room that is left.
// Elsewhere each pair is printed whole, after the last.
class LiveView {
 public:
  // `keys` is the screen's last line.
  LiveView(bool redraws, std::string keys) : redraws_(redraws), keys_(std::move(keys)) {}

  // Both are lines that end in newlines, and may hold colours.
  void show(std::string picture, std::string message);
  // Moves over a picture that does not fit, by a third of the screen in that direction.
  void scroll(Point step);
  // Draws again if the terminal has changed its size.
  void follow_size();
  // Leaves the cursor on a line of its own.
  void finish();

  bool reader_left() const { return destination_.reader_left(); }

 private:
  void draw();

  Destination destination_;
  bool redraws_;
  std::string keys_;
  std::string picture_;
  std::string message_;
  std::optional<Size> drawn_size_;
  Point corner_;  // of the view, in the picture
  bool has_shown_ = false;
};

}  // namespace mapgen
