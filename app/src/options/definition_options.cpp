#include "options/definition_options.hpp"

#include <iostream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/overwrite_guard.hpp"

namespace mapgen {
namespace {

Size parse_size(const std::string& word) {
  const std::size_t cross = word.find_first_of("xX");
  const auto width = parse_integer(word.substr(0, cross));
  const auto height =
      cross == std::string::npos ? std::nullopt : parse_integer(word.substr(cross + 1));
  if (!width || !height || *width < 1 || *height < 1) {
    throw Error(in_quotes(word) + " is not a width and a height from 1 up, such as 80x24");
  }
  check_map_size(*width, *height);
  return {static_cast<int>(*width), static_cast<int>(*height)};
}

}  // namespace

DefinitionOptions::DefinitionOptions() {
  values_.read_include = [](const std::string& name, const Source& includer) {
    std::optional<Source> source = read_beside(name, includer);
    if (source) note_input(source->name);
    return source;
  };
}

void DefinitionOptions::declare(Options& options) {
  options.repeated({"--set", "NAME=VALUE", "Set a param; repeatable"},
                   [&](const std::string& word) {
                     const std::size_t equals = word.find('=');
                     if (equals == 0 || equals == std::string::npos) {
                       throw Error(in_quotes(word) + " is not NAME=VALUE, such as rooms=12");
                     }
                     values_.params.emplace_back(word.substr(0, equals), word.substr(equals + 1));
                   });
  options.value({"--size", "WxH", "Replace the root's size"},
                [&](const std::string& word) { values_.size = parse_size(word); });
  options.text({"--root", "NAME", "Make this structure the map"}, values_.root);
}

std::shared_ptr<const Plan> DefinitionOptions::load_plan(const std::string& definition,
                                                         Console& console) const {
  const Loaded loaded = load(read_definition(definition), values_);
  if (loaded.has_errors()) throw Error(loaded.messages());
  console.warning(loaded.messages());
  return loaded.plan;
}

bool is_definition_file(const std::string& definition) {
  return definition.find_first_of("/.") != std::string::npos;
}

void note_definition(const std::string& definition) {
  if (definition == "-" || is_definition_file(definition)) note_input(definition);
}

Source read_definition(const std::string& definition) {
  note_definition(definition);
  return definition == "-" ? read_source(std::cin, "-") : find_source(definition);
}

}  // namespace mapgen
