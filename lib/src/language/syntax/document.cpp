#include "language/syntax/document.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/syntax/bundled.hpp"
#include "language/syntax/parser.hpp"

namespace mapgen {
namespace {

class DocumentReader {
 public:
  DocumentReader(Reporter& reporter, const IncludeReader& read_include)
      : reporter_(reporter), read_include_(read_include) {}

  Document read() {
    file_of_[reporter_.source(0).key()] = 0;
    read_file(0, 0);
    // Names from a missing file would each give an error of their own.
    if (is_incomplete_ && !reporter_.is_quiet) throw GiveUp{};
    document_.structures = pick_definitions(&SyntaxFile::structures, "structure");
    document_.params = pick_definitions(&SyntaxFile::params, "param");
    document_.fields = pick_definitions(&SyntaxFile::fields, "field");
    return std::move(document_);
  }

 private:
  void read_file(int file, int depth) {
    const SyntaxFile& syntax = document_.files.emplace_back(parse_file(reporter_, file));
    document_.hash = derive(document_.hash, syntax.hash);
    included_.emplace_back();
    std::map<std::string_view, bool> is_named;
    for (const Atom& name : syntax.includes) {
      if (std::exchange(is_named[name.text], true)) continue;
      std::optional<Source> source = find_included(name, reporter_.source(file));
      is_incomplete_ = is_incomplete_ || !source;
      if (!source) continue;
      const auto [known, is_new] = file_of_.try_emplace(source->key(), included_.size());
      included_[file].push_back(known->second);
      document_.includes.emplace_back(name.location, known->second);
      if (!is_new) continue;
      if (depth == limits::nesting) {
        reporter_.give_up(name.location, "includes nest past the limit of 64");
      }
      read_file(reporter_.add_source(std::move(*source)), depth + 1);
    }
  }

  std::optional<Source> find_included(const Atom& name, const Source& includer) {
    try {
      std::optional<Source> source;
      if (read_include_ && !includer.bundled && name.text.find('\0') == std::string::npos) {
        source = read_include_(name.text, includer);
      }
      if (source) {
        check_source_size(*source);
        return source;
      }
    } catch (const Error& error) {
      reporter_.error(name.location, error.what());
      return std::nullopt;
    }
    std::string_view stem = name.text;
    if (stem.ends_with(".struct")) stem = stem.substr(0, stem.rfind('.'));
    if (std::optional<Source> source = bundled_source(stem)) return source;

    std::vector<std::string_view> names;
    for (const BundledDefinition& bundled : bundled_definitions()) names.push_back(bundled.name);
    reporter_.error(name.location,
                    "there is no " + in_quotes(name.text) + " beside this file, and none bundled",
                    suggestion(stem, names));
    return std::nullopt;
  }

  // Whether `file` includes `other`, directly or not.
  bool includes(int file, int other) {
    const auto [entry, is_new] = reach_.try_emplace(file, included_.size());
    std::vector<bool>& reached = entry->second;
    for (std::vector<int> pending(is_new ? 1 : 0, file); !pending.empty();) {
      const int next = pending.back();
      pending.pop_back();
      for (const int included : included_[next]) {
        if (!reached[included]) pending.push_back(included);
        reached[included] = true;
      }
    }
    return file != other && reached[other];
  }

  Document::Definitions pick_definitions(std::vector<Node> SyntaxFile::* nodes,
                                         const std::string& what) {
    Document::Definitions winners;
    const auto replaces = [&](const Node& node, const Node& other) {
      return includes(node.key.location.file, other.key.location.file);
    };
    for (const SyntaxFile& file : document_.files) {
      for (const Node& node : file.*nodes) {
        const Node*& winner = winners[node.key.text];
        if (winner == nullptr || (replaces(node, *winner) && !replaces(*winner, node))) {
          winner = &node;
        }
      }
    }
    for (const SyntaxFile& file : document_.files) {
      std::map<std::string_view, const Node*> in_file;
      for (const Node& node : file.*nodes) {
        const Node* rival = in_file.try_emplace(node.key.text, &node).first->second;
        if (rival == &node) rival = winners[node.key.text];
        if (rival == &node || replaces(*rival, node)) continue;
        reporter_.error(node.key.location,
                        what + ' ' + in_quotes(node.key.text) + " is defined twice",
                        "the other is at " + reporter_.where(rival->key.location) +
                            "; a file replaces only what it includes");
      }
    }
    return winners;
  }

  Reporter& reporter_;
  const IncludeReader& read_include_;
  Document document_;
  std::map<std::string, int> file_of_;
  std::vector<std::vector<int>> included_;
  std::map<int, std::vector<bool>> reach_;
  bool is_incomplete_ = false;
};

}  // namespace

Document read_document(Reporter& reporter, const IncludeReader& read_include) {
  return DocumentReader(reporter, read_include).read();
}

}  // namespace mapgen
