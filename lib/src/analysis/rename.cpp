#include "analysis/rename.hpp"

#include <algorithm>
#include <utility>

#include "analysis/navigation.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen::analysis {
namespace {

using RenamedFiles = std::map<std::string, RenamedFile>;

void check_spelling(const std::string& name) {
  bool is_name = !name.empty() && (name.front() < '0' || name.front() > '9');
  for (std::string_view rest = name; is_name && !rest.empty();) {
    const char32_t character = take_character(rest);
    is_name = character != ':' && is_name_character(character);
  }
  if (is_name) return;
  throw Error(in_quotes(name) +
              " is no name: one has letters, digits and '_', and does not start with a digit");
}

std::string with_new_name(const RenamedFile& file, std::size_t old_size, const std::string& name) {
  std::string text;
  std::size_t copied = 0;
  for (const int offset : file.offsets) {
    text.append(file.source.text, copied, offset - copied).append(name);
    copied = offset + old_size;
  }
  return text.append(file.source.text, copied);
}

// Compares what the checker makes of one definition before a rename and after it.
class RenameTrial {
 public:
  RenameTrial(const Name& name, const std::string& new_name, const Analysis& before,
              const Analysis& after)
      : name_(name), new_name_(new_name), before_(before), after_(after) {}

  void check() const {
    compare_lookups();
    compare_words();
    if (after_.problems.size() > before_.problems.size()) refuse_new_problem();
    if (name_.kind != NameKind::structure) return;
    const Tile* const tile = before_.tile_named(name_.text);
    const Tile* const renamed = after_.tile_named(new_name_);
    if (tile != nullptr && renamed != nullptr && tile->glyph != renamed->glyph) {
      refuse("its glyph is its first letter; give it a glyph first");
    }
    if (renamed_structure(root_of(before_)) != root_of(after_)) {
      refuse(printable(before_.source(0).name) + " would have another root");
    }
  }

 private:
  [[noreturn]] void refuse(const std::string& reason) const {
    throw Error("cannot rename " + in_quotes(name_.text) + " to " + in_quotes(new_name_) + ": " +
                reason);
  }

  static std::string root_of(const Analysis& analysis) {
    const Plan& plan = *analysis.checked.plan;
    return plan.catalog.types.empty() ? "" : plan.catalog.types[plan.root.type].name;
  }

  std::string renamed_structure(const std::string& text) const {
    return name_ == Name{NameKind::structure, text} ? new_name_ : text;
  }

  void compare_lookups() const {
    if (name_.kind != NameKind::structure) return;
    // A line may use the name twice, once without saying it, so the uses are counted too.
    const auto count = [](const std::string& name, const Analysis& analysis) {
      std::map<std::pair<std::string, int>, int> uses;
      for (const auto& [found, origin] : analysis.checked.lookups) {
        if (found == name) ++uses[{origin.file, origin.line}];
      }
      return uses;
    };
    auto old_uses = count(name_.text, before_);
    for (const auto& [line, uses] : count(new_name_, after_)) old_uses[line] -= uses;
    for (const auto& [line, lost] : old_uses) {
      const std::string where = printable(line.first) + ':' + std::to_string(line.second);
      if (lost > 0)
        refuse(where + " would no longer use it; if it does so by default, name it there first");
      if (lost < 0) refuse(where + " would begin to use it, by default");
    }
  }

  // The new name may be one that means something else in some place, as `not` or `none` does.
  void compare_words() const {
    const auto is_same = [&](const Word& old, const Word& word) {
      return old.role == word.role && old.key == word.key && old.names == word.names &&
             (word.text == old.text || word.text == new_name_);
    };
    const auto [old, word] = std::ranges::mismatch(before_.words, after_.words, is_same);
    if (old == before_.words.end() && word == after_.words.end() && after_.is_whole()) return;
    refuse("it would be read as something else" +
           (old != before_.words.end() ? " at " + before_.sources.where(old->location) : ""));
  }

  [[noreturn]] void refuse_new_problem() const {
    const auto line = [](const Problem& problem) { return problem.diagnostic.line; };
    const Diagnostic& added =
        std::ranges::mismatch(before_.problems, after_.problems, {}, line, line).in2->diagnostic;
    refuse(printable(added.file) + ':' + std::to_string(added.line) + ": " + added.message);
  }

  const Name& name_;
  const std::string& new_name_;
  const Analysis& before_;
  const Analysis& after_;
};

void try_out(const Name& name, const std::string& new_name, const Source& source,
             const RenamedFiles& files, const IncludeReader& read_include) {
  const auto renamed = [&](Source file) {
    if (const auto found = files.find(file.key()); found != files.end())
      file.text = found->second.new_text;
    return file;
  };
  const IncludeReader read_renamed = [&](const std::string& included, const Source& includer) {
    const std::optional<Source> file =
        read_include ? read_include(included, includer) : std::nullopt;
    return file ? std::optional(renamed(*file)) : std::nullopt;
  };
  const Analysis before(source, {.read_include = read_include});
  const Analysis after(renamed(source), {.read_include = read_renamed});
  RenameTrial(name, new_name, before, after).check();
}

}  // namespace

void check_can_rename(const Name& name, const Outline& outline) {
  const std::string refusal = "cannot rename " + in_quotes(name.text) + ": ";
  if (!outline.is_whole()) {
    throw Error(refusal + "not all of " + printable(outline.source(0).name) +
                " and its includes can be read; mend that first");
  }
  for (const Word* word : find_references(outline, name)) {
    const Source& source = outline.source(word->location.file);
    if (source.bundled)
      throw Error(refusal + "the bundled " + in_quotes(source.name) + " has that name too");
  }
}

RenamedFiles rename(const Name& name, const std::string& new_name, const Source& source,
                    const Workspace& workspace) {
  check_spelling(new_name);
  if (new_name == name.text) return {};
  const Outlines outlines = outlines_sharing(name, source, workspace);
  for (const auto& outline : outlines) check_can_rename(name, *outline);
  if (const auto taken = find_occurrences(outlines, {name.kind, new_name}); !taken.empty()) {
    throw Error(in_quotes(new_name) + " is already a name, at " +
                taken.front().outline->sources.where(taken.front().word->location));
  }
  RenamedFiles files;
  bool is_defined = false;
  for (const Occurrence& occurrence : find_occurrences(outlines, name)) {
    RenamedFile& file = files[occurrence.source().key()];
    if (file.offsets.empty()) file.source = occurrence.source();
    file.offsets.push_back(occurrence.word->location.offset);
    is_defined = is_defined || occurrence.word->role == Word::Role::definition ||
                 occurrence.word->is_given();
  }
  if (!is_defined) throw Error("cannot rename " + in_quotes(name.text) + ": no file defines it");
  for (auto& [key, file] : files) file.new_text = with_new_name(file, name.text.size(), new_name);
  for (const auto& outline : outlines)
    try_out(name, new_name, outline->source(0), files, workspace.read_include);
  return files;
}

}  // namespace mapgen::analysis
