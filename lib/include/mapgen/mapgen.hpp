// mapgen for C++17: owners of the handles in mapgen.h, which says what each call does.
// What would be MAPGEN_ERROR is thrown as a mapgen::Error.
#pragma once

#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen.h"

namespace mapgen {
// Keeps these names apart from the library's own, for the linker.
inline namespace v1 {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Cell = mapgen_cell;
using Cells = mapgen_cells;
using Datum = mapgen_datum;
using Diagnostic = mapgen_diagnostic;
using Findings = mapgen_findings;
using Info = mapgen_info;
using Route = mapgen_route;
using Stroke = mapgen_stroke;
using Structure = mapgen_structure;
using Tile = mapgen_tile;
using Walk = mapgen_walk;

inline std::string_view version() { return mapgen_version(); }

namespace detail {

template <typename Handle, Handle* (*make)(), void (*destroy)(Handle*),
          const char* (*message_of)(const Handle*)>
class Owner {
 public:
  Owner() : handle_(make(), destroy) {
    if (!handle_) throw std::bad_alloc();
  }

  Handle* handle() { return handle_.get(); }
  const Handle* handle() const { return handle_.get(); }
  std::string message() const { return message_of(handle()); }

 protected:
  bool check(mapgen_status status) const {
    if (status == MAPGEN_ERROR) throw Error(message());
    return status == MAPGEN_OK;
  }

 private:
  std::unique_ptr<Handle, void (*)(Handle*)> handle_;
};

template <typename Item>
const Item& present(const Item* item, const char* otherwise) {
  if (item == nullptr) throw Error(otherwise);
  return *item;
}

}  // namespace detail

class Definition : public detail::Owner<mapgen_definition, mapgen_definition_new,
                                        mapgen_definition_free, mapgen_definition_message> {
 public:
  Definition() = default;
  explicit Definition(const std::string& path) { load(path); }

  void load(const std::string& path) { check(mapgen_load(handle(), path.c_str())); }
  void load_text(const std::string& name, std::string_view text) {
    check(mapgen_load_text(handle(), name.c_str(), text.data(), text.size()));
  }
  void add_include(const std::string& name, std::string_view text) {
    check(mapgen_add_include(handle(), name.c_str(), text.data(), text.size()));
  }
  void set_param(const std::string& name, const std::string& value) {
    check(mapgen_set_param(handle(), name.c_str(), value.c_str()));
  }
  void set_param(const std::string& name, std::int64_t value) {
    set_param(name, std::to_string(value));
  }
  void reset_param(const std::string& name) {
    check(mapgen_set_param(handle(), name.c_str(), nullptr));
  }
  void set_size(int width, int height) { check(mapgen_set_size(handle(), width, height)); }
  void set_root(const std::string& root) { check(mapgen_set_root(handle(), root.c_str())); }
  void set_file_reader(mapgen_file_reader read, void* context) {
    check(mapgen_set_file_reader(handle(), read, context));
  }

  // Null if there is none.
  const Diagnostic* diagnostic(int index) const { return mapgen_diagnostic_at(handle(), index); }
  const Datum* param(int index) const { return mapgen_definition_param_at(handle(), index); }
};

class Map : public detail::Owner<mapgen_map, mapgen_map_new, mapgen_map_free, mapgen_map_message> {
 public:
  // When these four give false or nothing, message() says why.
  [[nodiscard]] bool generate(const Definition& definition, std::uint64_t seed) {
    return check(mapgen_generate(handle(), definition.handle(), seed));
  }
  [[nodiscard]] bool generate_text(const Definition& definition, const std::string& seed) {
    return check(mapgen_generate_text(handle(), definition.handle(), seed.c_str()));
  }
  [[nodiscard]] bool judge() { return check(mapgen_judge(handle())); }
  std::optional<std::int64_t> measure(const std::string& expression) {
    std::int64_t value = 0;
    if (!check(mapgen_measure(handle(), expression.c_str(), &value))) return std::nullopt;
    return value;
  }

  void select_level(int level) { check(mapgen_select_level(handle(), level)); }

  // When these give null, message() says why.
  const Walk* find_win() {
    const Walk* walk = nullptr;
    check(mapgen_find_win(handle(), &walk));
    return walk;
  }
  const Walk* find_loss() {
    const Walk* walk = nullptr;
    check(mapgen_find_loss(handle(), &walk));
    return walk;
  }

  const Info& info() const { return *mapgen_map_info(handle()); }
  Cell cell(int x, int y) const { return mapgen_cell_at(handle(), x, y); }
  const Cells& cells() const {
    return detail::present(mapgen_map_cells(handle()), "the map is empty");
  }
  const Tile& tile(int index) const {
    return detail::present(mapgen_tile_at(handle(), index), "the map has no such tile");
  }
  const Structure& structure(int index) const {
    return detail::present(mapgen_structure_at(handle(), index), "the map has no such structure");
  }
  const Route& route(int index) const {
    return detail::present(mapgen_route_at(handle(), index), "the map has no such route");
  }

  const Stroke& stroke(int index) const {
    return detail::present(mapgen_stroke_at(handle(), index), "the map has no such stroke");
  }
  std::vector<int> cell_strokes(int x, int y) const {
    const int count = mapgen_cell_strokes(handle(), x, y, nullptr, 0);
    std::vector<int> strokes(static_cast<std::size_t>(count));
    mapgen_cell_strokes(handle(), x, y, strokes.data(), count);
    return strokes;
  }
  std::vector<std::uint16_t> replay(int stroke_count) {
    std::vector<std::uint16_t> tiles(area());
    check(mapgen_replay(handle(), stroke_count, tiles.data()));
    return tiles;
  }
  std::vector<std::uint8_t> line_cells(const std::string& file, int line) {
    std::vector<std::uint8_t> marks(area());
    check(mapgen_line_cells(handle(), file.c_str(), line, marks.data()));
    return marks;
  }

  // Null if there is none.
  const mapgen_quest* quest() const { return mapgen_map_quest(handle()); }
  const mapgen_gravity* gravity() const { return mapgen_map_gravity(handle()); }
  const Diagnostic* failure() const { return mapgen_map_failure(handle()); }
  const Datum* param(int index) const { return mapgen_param_at(handle(), index); }
  const Datum* datum(int structure, int index) const {
    return mapgen_datum_at(handle(), structure, index);
  }
  const Datum* find_datum(int structure, const std::string& key) const {
    return mapgen_find_datum(handle(), structure, key.c_str());
  }

  template <typename Object>
  void attach(int structure, std::unique_ptr<Object> object) {
    const auto release = [](void* pointer) { delete static_cast<Object*>(pointer); };
    Object* pointer = object.release();
    const mapgen_status status = mapgen_attach(handle(), structure, pointer, release);
    if (status != MAPGEN_OK) object.reset(pointer);
    check(status);
  }
  // `Object` is the type that was attached. Null if nothing was.
  template <typename Object>
  Object* attached(int structure) const {
    return static_cast<Object*>(mapgen_attached(handle(), structure));
  }

  std::string render(const std::string& format = "ascii", unsigned flags = 0, int scale = 0) {
    const char* bytes = nullptr;
    std::size_t size = 0;
    check(mapgen_render(handle(), format.c_str(), flags, scale, &bytes, &size));
    return {bytes, size};
  }

 private:
  std::size_t area() const {
    return static_cast<std::size_t>(info().width) * static_cast<std::size_t>(info().height);
  }
};

class Report : public detail::Owner<mapgen_report, mapgen_report_new, mapgen_report_free,
                                    mapgen_report_message> {
 public:
  void add_expectation(const std::string& expression) {
    check(mapgen_add_expectation(handle(), expression.c_str()));
  }
  void add_statistic(const std::string& expression) {
    check(mapgen_add_statistic(handle(), expression.c_str()));
  }
  void set_profile(bool is_wanted) { check(mapgen_set_profile(handle(), is_wanted ? 1 : 0)); }
  // True if every seed passes.
  bool audit(const Definition& definition, std::uint64_t first, std::uint64_t last,
             int threads = 0) {
    return check(mapgen_audit(handle(), definition.handle(), first, last, threads));
  }
  bool audit_text(const Definition& definition, const std::string& seeds, int threads = 0) {
    return check(mapgen_audit_text(handle(), definition.handle(), seeds.c_str(), threads));
  }
  void set_progress(int (*proceed)(void* context, std::uint64_t done), void* context) {
    check(mapgen_set_progress(handle(), proceed, context));
  }
  bool resume(int threads = 0) { return check(mapgen_resume_audit(handle(), threads)); }
  const Findings& findings() const {
    return detail::present(mapgen_report_findings(handle()), "no audit has run");
  }
};

}  // namespace v1
}  // namespace mapgen
