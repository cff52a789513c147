// `symmetry`: gives each instance that is made inside a symmetric structure its mirror images.
//
// An image is drawn straight after its original, with the same tile. So the map is exactly
// symmetric after every step, and what comes next sees both halves. A layout or a stamp on the axis
// would be overlaid by its own image, so those draw only the first part of their box: the left or
// the top.
//
// Images follow their original in the list of instances, and are told apart by their boxes, so
// there is no table to keep up when an attempt is taken back.
#pragma once

#include <span>
#include <vector>

#include "drawing/drawing.hpp"
#include "language/plan.hpp"

namespace mapgen {

class Workspace;

// A reflection of the map in an upright axis, a level one, or both.
struct Flip {
  Point sign{1, 1};
  Point offset;

  Point of(Point cell) const { return {sign.x * cell.x + offset.x, sign.y * cell.y + offset.y}; }
  Box of(Box box) const {
    return Box::between(of(box.corner()), of(Point{box.right() - 1, box.bottom() - 1}));
  }
  Orientation of(Orientation orientation) const;
  Flip inverse() const { return {sign, {-sign.x * offset.x, -sign.y * offset.y}}; }
  Flip after(Flip first) const {
    return {{sign.x * first.sign.x, sign.y * first.sign.y}, of(first.offset)};
  }
  friend bool operator==(Flip, Flip) = default;
};

class Mirrors {
 public:
  explicit Mirrors(Workspace& workspace) : workspace_(workspace) {}

  // While one lives, all that is made is made in each image of the box too.
  class Scope {
   public:
    Scope(Mirrors& mirrors, Box box, Symmetry symmetry);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    Mirrors& mirrors_;
    std::size_t outer_first_;
  };

  bool is_active() const { return is_active_; }
  // The flips of all open scopes, composed with each other, without the identity.
  std::span<const Flip> flips() const { return std::span(flips_).subspan(first_flip_); }

  // For the Workspace. A new instance is pending until it has painted; then it gets its images.
  void mark_pending(InstanceId instance) { pending_ = instance; }
  void add_pending_images();
  void copy_last_route();

  // The instance itself, if it lies on that axis or was made before the scope.
  InstanceId image_of(InstanceId instance, Flip flip) const;
  // False for an image, which a relation neither counts nor works in.
  bool is_original(InstanceId instance) const;

  // These concern a structure's box, and only the flips that map it onto itself.
  bool lies_on_axis(Box box) const;
  bool is_in_first_part(Point cell, Box box) const;
  // The first part, leaving `gap` cells or one more between it and its images; -1 shares the axis.
  Shape first_part(const Shape& shape, int gap);
  // For a grid that is laid on the box: repeats the first part in the others; or keeps only the
  // cells whose images are all set.
  void copy_first_part(BitGrid& cells, Box box);
  void keep_symmetric(BitGrid& cells, Box box);

 private:
  // Empty if none of it is on the map. A mask holds until the next call.
  Shape image_of(const Shape& shape, Flip flip);
  Shape kept(const Shape& image);
  bool has_same_cells(const Shape& a, const Shape& b) const;
  bool needs_image(InstanceId original, Flip flip);
  void add_image(InstanceId original, Flip flip);

  Workspace& workspace_;
  std::vector<Flip> flips_;  // of each scope in turn
  std::size_t first_flip_ = 0;
  bool is_active_ = false;
  InstanceId pending_ = no_instance;
  BitGrid image_;
  BitGrid scratch_;
  std::vector<Point> points_;
};

}  // namespace mapgen
