#pragma once

#include <string_view>

#include "language/keys.hpp"

// What a key of a relation can need in order to have an effect, for the rows of key_table(). Each
// gives "", or the hint for a "no effect" error.
namespace mapgen::key_conditions {

constexpr std::string_view unless(bool has_effect, std::string_view why) {
  return has_effect ? "" : why;
}

inline std::string_view needs_position(const Doings& does) {
  return unless(does.boxes, "only a box has a position: not FILL, BORDER, EXTEND, FIND or a route");
}

inline std::string_view needs_size(const Doings& does) {
  return unless(does.boxes || does.extends || does.is_own_brush,
                "only a box, or the brush of a route, has a size of its own");
}

inline std::string_view needs_runs(const Doings& does) {
  return unless(!does.connects && !does.culls, "connect and cull do all there is to do");
}

inline std::string_view needs_siblings(const Doings& does) {
  return unless(does.keeps_clear,
                "only boxes that are not tiles keep clear of each other; to "
                "space tiles out, write 'near not NAME'");
}

inline std::string_view needs_outline(const Doings& does) {
  return unless(does.borders || does.extends || does.finds_on_border,
                "it goes with the flag BORDER or EXTEND");
}

inline std::string_view needs_subject(const Doings& does) {
  return unless(does.has_subject(), "a route with 'from' or 'connect' places no subject");
}

inline std::string_view needs_host(const Doings& does) {
  return does.extends ? "EXTEND grows from the parent, or from 'from NAME'" : needs_subject(does);
}

inline std::string_view needs_choice(const Doings& does) {
  return unless(does.chooses_place(),
                "it chooses among the places of a box, a door or a cell, or among FIND's matches");
}

inline std::string_view needs_own_shape(const Doings& does) {
  return unless(
      does.chooses_place() || does.extends,
      "it is for a box, a door, a cell or FIND: not for a whole FILL or BORDER, a cull or a route");
}

inline std::string_view needs_cut(const Doings& does) {
  return unless(
      does.guards,
      "it makes a new subject, so it goes with none of FIND, EXTEND, 'to', 'connect' and 'cull'");
}

inline std::string_view needs_new_subject(const Doings& does) {
  return unless(does.creates || does.guards,
                "it narrows where a new subject goes: not with FIND, 'from', 'connect' or 'cull'");
}

inline std::string_view needs_cull(const Doings& does) {
  return unless(does.culls, "a relation has one of 'connect' and 'cull'");
}

inline std::string_view needs_start(const Doings& does) {
  return unless(!does.finds && (does.has_ends || does.extends),
                "it goes with 'to' or EXTEND, and not with FIND");
}

inline std::string_view needs_ends(const Doings& does) {
  return unless(does.has_ends, "a relation has one of 'to', 'connect' and 'cull'");
}

inline std::string_view needs_start_to_choose(const Doings& does) {
  return unless(does.has_ends && !does.creates, "it goes with 'from' and 'to'");
}

inline std::string_view needs_end_to_choose(const Doings& does) {
  return unless(does.has_ends, "it goes with 'to'");
}

inline std::string_view needs_route(const Doings& does) {
  return unless(does.routes, "it goes with 'to' or 'connect'");
}

inline std::string_view needs_opening(const Doings& does) {
  return unless(does.routes || does.extends, "it goes with 'to', 'connect' or EXTEND");
}

inline std::string_view needs_connect(const Doings& does) {
  return unless(does.connects, "it goes with 'connect'");
}

}  // namespace mapgen::key_conditions
