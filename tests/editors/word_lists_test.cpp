// The editors' word lists and the fuzzer's dictionary are kept in the checkout, so that they can be
// used without a build. MAPGEN_UPDATE=1 writes them afresh from the language's tables.
#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "language/vocabulary.hpp"
#include "map/tile.hpp"
#include "support/samples.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

using Role = VocabularyWord::Role;
using Words = std::vector<std::string_view>;

Words words_of(Role role, const Words& left_out = {}) {
  Words words;
  for (const VocabularyWord& word : vocabulary()) {
    if (word.role == role && std::ranges::count(left_out, word.text) == 0)
      words.push_back(word.text);
  }
  return words;
}

// The editors have rules of their own for these, which also colour what follows.
Words plain_keys() {
  return words_of(Role::key, {"door", "kind", "layout", "flags", "from_flags", "to_flags"});
}
Words kinds() { return {kind_names.begin() + 1, kind_names.end()}; }
Words plain_fixed_words() {
  Words left_out = kinds();
  for (const std::string_view key : words_of(Role::key)) left_out.push_back(key);
  return words_of(Role::fixed_word, left_out);
}

std::string alternatives(const Words& words, const std::string& bar) {
  std::string text;
  for (const std::string_view word : words) text += (text.empty() ? "" : bar) + std::string(word);
  return text;
}

void check_file(const std::string& path, const std::string& wanted) {
  if (updates_samples()) std::ofstream(path) << wanted;
  CHECK_MESSAGE(read_file(path) == wanted, path, " is out of date");
}

void check_marked_lines(const std::string& path, const std::string& lines) {
  std::string text = read_file(path);
  const std::size_t first = text.find('\n', text.find("The words, which")) + 1;
  const std::size_t end = text.rfind('\n', text.find("End of the words")) + 1;
  check_file(path, text.replace(first, end - first, lines));
}

std::string vim_keywords(const std::string& group, const Words& words) {
  std::string text;
  std::string line;
  for (const std::string_view word : words) {
    if (line.size() + word.size() >= 100) text += std::exchange(line, "") + '\n';
    if (line.empty()) line = "syntax keyword " + group;
    line += ' ' + std::string(word);
  }
  return text + line + '\n';
}

// A rule whose comment names a list has that list as its last alternatives.
void fill_rules(nlohmann::ordered_json& node, const std::map<std::string, Words>& lists) {
  if (node.is_object() && lists.contains(node.value("comment", ""))) {
    auto& pattern = node[node.contains("match") ? "match" : "begin"].get_ref<std::string&>();
    const std::size_t bar = pattern.rfind('|');
    const std::size_t first = pattern.rfind('(', bar) + 1;
    pattern.replace(first, pattern.find(')', bar) - first,
                    alternatives(lists.at(node["comment"]), "|"));
  }
  if (!node.is_structured()) return;
  for (auto& part : node) fill_rules(part, lists);
}

TEST_CASE("Vim's words are those of the tables") {
  check_marked_lines(MAPGEN_SOURCE_DIR "/app/editors/vim/syntax/mapgen.vim",
                     vim_keywords("mapgenTop", words_of(Role::statement)) +
                         vim_keywords("mapgenKey", plain_keys()) +
                         vim_keywords("mapgenWord", plain_fixed_words()) +
                         vim_keywords("mapgenKind contained", kinds()) +
                         vim_keywords("mapgenLayout contained", words_of(Role::layout)) +
                         vim_keywords("mapgenFlag contained", words_of(Role::flag)) +
                         vim_keywords("mapgenMeasure contained", words_of(Role::measure)) +
                         R"(syntax region mapgenCheck matchgroup=mapgenKey start=/\<\%()" +
                         alternatives(words_of(Role::expression_key), "\\|") + R"(\)\>/
      \ end=/\ze[;}]/ end=/$/
      \ contains=mapgenMeasure,mapgenOperator,mapgenNumber,mapgenParam,mapgenString
)");
}

TEST_CASE("the TextMate grammar's words are those of the tables") {
  const std::string path = MAPGEN_SOURCE_DIR "/app/editors/vscode/mapgen.tmLanguage.json";
  auto grammar = nlohmann::ordered_json::parse(read_file(path));
  fill_rules(grammar, {{"statements", words_of(Role::statement)},
                       {"keys", plain_keys()},
                       {"keys that take an expression", words_of(Role::expression_key)},
                       {"flags", words_of(Role::flag)},
                       {"fixed words", plain_fixed_words()},
                       {"layouts", words_of(Role::layout)},
                       {"measures", words_of(Role::measure)}});
  check_file(path, grammar.dump(2) + '\n');
}

TEST_CASE("the fuzzer's words are those of the tables") {
  std::string lines;
  for (const VocabularyWord& word : vocabulary()) lines += "\" " + std::string(word.text) + "\"\n";
  check_marked_lines(MAPGEN_SOURCE_DIR "/tests/fuzz/definition.dict", lines);
}

}  // namespace
}  // namespace mapgen::test
