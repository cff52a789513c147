#include "analysis/workspace.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "analysis/navigation.hpp"

namespace mapgen::analysis {

Outlines outlines_sharing(const Name& name, const Source& source, const Workspace& workspace) {
  Outlines others;
  for (const Source& file : workspace.files) {
    if (file.key() != source.key())
      others.push_back(std::make_unique<Outline>(file, workspace.read_include));
  }
  Outlines sharing;
  sharing.push_back(std::make_unique<Outline>(source, workspace.read_include));
  std::set<std::string> files_with_name;
  for (std::size_t index = 0; index < sharing.size(); ++index) {
    for (const Word* word : find_references(*sharing[index], name)) {
      // Two maps that both include the bundled tiles have nothing else in common.
      const Source& file = sharing[index]->source(word->location.file);
      if (!file.bundled || file.key() == source.key()) files_with_name.insert(file.key());
    }
    for (std::unique_ptr<const Outline>& other : others) {
      for (int file = 0; other != nullptr && file < other->sources.file_count(); ++file) {
        if (files_with_name.contains(other->source(file).key()))
          sharing.push_back(std::exchange(other, nullptr));
      }
    }
  }
  return sharing;
}

std::vector<Occurrence> find_occurrences(const Outlines& outlines, const Name& name) {
  std::map<std::pair<std::string, int>, Occurrence> by_place;
  for (const auto& outline : outlines) {
    for (const Word* word : find_references(*outline, name)) {
      const Occurrence occurrence{outline.get(), word};
      by_place.try_emplace({occurrence.source().key(), word->location.offset}, occurrence);
    }
  }
  std::vector<Occurrence> occurrences;
  occurrences.reserve(by_place.size());
  for (const auto& entry : by_place) occurrences.push_back(entry.second);
  return occurrences;
}

}  // namespace mapgen::analysis
