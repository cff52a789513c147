#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "drawing/drawing.hpp"
#include "drawing/replay.hpp"
#include "drawing/strokes.hpp"
#include "formats/write/json_text.hpp"
#include "generate/generator.hpp"
#include "options/definition_options.hpp"
#include "options/level_option.hpp"
#include "options/result_options.hpp"
#include "options/seed_option.hpp"

namespace mapgen {
namespace {

// The cell's surroundings, with its row and column pointed at, since a cell is easily miscounted.
std::string surroundings_text(const Drawing& drawing, Point cell) {
  constexpr Point reach{12, 3};
  const Box window =
      Box{cell.x - reach.x, cell.y - reach.y, 2 * reach.x + 1, 2 * reach.y + 1}.clipped(
          Box::of(drawing.size));
  Map part;
  std::vector<int> painters;
  replay_window(drawing, window, part, painters);
  const std::string indent(4 + cell.x - window.x, ' ');
  std::string text = indent + "v\n";
  for (int y = 0; y < window.height; ++y) {
    text += y + window.y == cell.y ? "  > " : "    ";
    for (int x = 0; x < window.width; ++x) text += part.tile_at({x, y}).glyph;
    text += y + window.y == cell.y ? " <" : "";
    text.resize(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text + indent + "^\n";
}

std::string strokes_text(const std::vector<CellStroke>& strokes) {
  std::string text;
  for (const CellStroke& stroke : strokes) {
    text += "  " + stroke.tile.glyph + "  " + printable(stroke.origin.file) + ':' +
            std::to_string(stroke.origin.line) + ": " + printable(stroke.tile.name) +
            (stroke.is_route ? ", a route" : "");
    for (const Enclosure& outer : stroke.enclosures) {
      text += " in " + printable(outer.name);
      if (&outer == &stroke.enclosures.back()) break;
      text += " (" + size_text(outer.box.size()) + " at " + point_text(outer.box.corner()) + ')';
    }
    text += '\n';
  }
  return text;
}

std::string why_text(const Drawing& drawing, Point cell) {
  const std::vector<CellStroke> strokes = strokes_at(drawing, cell);
  const std::string subject =
      point_text(cell) +
      (drawing.level > 0 ? " on level " + std::to_string(drawing.level) + " of seed "
                         : " in seed ") +
      std::to_string(drawing.seed);
  return surroundings_text(drawing, cell) +
         (strokes.empty() ? "Nothing painted " + subject + ".\n"
                          : "What painted " + subject + ", top first:\n" + strokes_text(strokes));
}

void add_stroke(JsonFields& json, const CellStroke& stroke) {
  json.add("tile", stroke.tile.name).add("glyph", stroke.tile.glyph);
  json.add("kind", kind_names[static_cast<int>(stroke.tile.kind)]).add("route", stroke.is_route);
  json.add("file", stroke.origin.file).add("line", stroke.origin.line);
  json.add_objects("structures", stroke.enclosures, [](JsonFields& entry, const Enclosure& outer) {
    entry.add("index", outer.structure).add("name", outer.name);
    entry.add("x", outer.box.x).add("y", outer.box.y);
    entry.add("width", outer.box.width).add("height", outer.box.height);
  });
}

std::string why_json(const Drawing& drawing, Point cell, bool generated) {
  Output output;
  JsonFields::put_object(output, [&](JsonFields& json) {
    json.add("format", "mapgen-why").add("version", 1);
    json.add("definition", drawing.catalog.definition).add("seed", std::to_string(drawing.seed));
    if (drawing.level > 0) json.add("level", drawing.level);
    json.add("generated", generated).add("x", cell.x).add("y", cell.y);
    json.add_objects("strokes", strokes_at(drawing, cell), add_stroke);
  });
  return std::string((output << '\n').held());
}

class Why final : public Command {
 public:
  void declare(Options& options) override {
    options.required_text({"DEF", "", DefinitionOptions::help}, definition_);
    seed_.declare(options);
    options.value({"--at", "X,Y", "The cell; 0,0 is the top left"},
                  [&](const std::string& word) { cell_ = Options::point_in(word); });
    options.require("--at");
    level_.declare(options, "The level of a stack (default: 1)");
    definition_options_.declare(options);
    result_options_.declare(options);
  }

  Exit run(Console& console) override {
    const auto plan = definition_options_.load_plan(definition_, console);
    level_.check(*plan);
    Generator generator(*plan);
    const bool generated = generator.generate(seed_.number(console));
    if (!generated) {
      console.error(generator.failure().message);
      console.note("this is its last attempt, as it stood");
    }
    if (const std::string lack = level_.why_missing(generator); !lack.empty()) throw Error(lack);
    if (level_.number() > 0) generator.select_level(level_.number() - 1);
    const Drawing& drawing = generator.drawing();
    if (!Box::of(drawing.size).contains(cell_)) {
      throw Error(point_text(cell_) + " is outside the map, which is " + size_text(drawing.size) +
                  " and counts from 0,0");
    }
    Destination destination(result_options_.path());
    destination.write(result_options_.format() == "json" ? why_json(drawing, cell_, generated)
                                                         : why_text(drawing, cell_));
    destination.finish();
    return generated ? Exit::done : Exit::failed;
  }

 private:
  std::string definition_;
  SeedOption seed_;
  LevelOption level_;
  Point cell_;
  DefinitionOptions definition_options_;
  ResultOptions result_options_;
};

}  // namespace

std::unique_ptr<Command> make_why_command() { return std::make_unique<Why>(); }

}  // namespace mapgen
