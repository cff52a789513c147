#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "language/keys.hpp"
#include "layouts/layout.hpp"
#include "measures/measures.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

// A word of the language, in a line where it has its meaning.
struct Use {
  std::string before;
  std::string word;
  std::string group;  // Vim's
  std::string scope;  // TextMate's
};

// The program lists them when it meets an unknown one.
std::vector<std::string> flags_of(const std::string& key) {
  const Shell shell;
  shell.write("a.struct", "a { kind floor }\nmap { size_x 3 size_y 3 relations { a { to a " + key +
                              " qqq } } }");
  const std::string message = shell.run("mapgen check a.struct").err;
  const std::regex capitals("[A-Z]{3,}");
  return {std::sregex_token_iterator(message.begin(), message.end(), capitals), {}};
}

std::vector<Use> every_use() {
  std::vector<Use> uses;
  const auto add_key = [&](std::string_view key) {
    uses.push_back({"", std::string(key), "mapgenKey", "keyword.other.mapgen"});
  };
  for (const KeyInfo& key : key_table()) add_key(key.name);
  for (const LayoutInfo& layout : layout_table()) {
    uses.push_back(
        {"layout ", std::string(layout.name), "mapgenLayout", "support.function.layout.mapgen"});
    for (const SettingInfo& setting : layout.settings) {
      add_key(setting.name);
      for (const std::string_view word : setting.words) {
        uses.push_back({"", std::string(word), "mapgenWord", "constant.language.mapgen"});
      }
    }
  }
  for (const MeasureInfo& measure : measure_table()) {
    uses.push_back(
        {"expect ", std::string(measure.name), "mapgenMeasure", "support.function.mapgen"});
  }
  for (const std::string key : {"flags", "to_flags"}) {
    const std::vector<std::string> flags = flags_of(key);
    REQUIRE(flags.size() >= 2);
    for (const std::string& flag : flags) {
      uses.push_back({key + ' ', flag, "mapgenFlag", "constant.language.flag.mapgen"});
    }
  }
  return uses;
}

// Whether a rule somewhere in `node` has the word among its alternatives, and gives that scope.
bool has_rule(const nlohmann::json& node, const Use& use) {
  if (node.is_object()) {
    const std::string pattern = node.value("match", node.value("begin", ""));
    for (const char* around : {"()", "(|", "|)", "||", ":|"}) {
      if (!contains(pattern, around[0] + use.word + around[1])) continue;
      if (contains(node.dump(), '"' + use.scope + '"')) return true;
    }
  }
  return node.is_structured() && std::any_of(node.begin(), node.end(),
                                             [&](const auto& part) { return has_rule(part, use); });
}

TEST_CASE("Vim highlights every key, flag, layout and measure") {
  std::string lines;
  std::string wanted;
  for (const Use& use : every_use()) {
    lines += use.before + use.word + " a\n";
    wanted += use.word + ' ' + use.group + '\n';
  }
  const Shell shell;
  shell.write("words.struct", lines);
  shell.write("groups.vim", R"(
    set runtimepath^=$SOURCE/app/editors/vim
    syntax on
    edit words.struct
    let Group = {row, text -> synIDattr(synID(row, len(text) - 2, 1), 'name')}
    let Entry = {index, text -> split(text)[-2] . ' ' . g:Group(index + 1, text)}
    call writefile(map(getline(1, '$'), Entry), 'groups')
    quit
  )");
  CHECK(shell.run("vim -Nes -u NONE -i NONE -S groups.vim && cat groups").out == wanted);
}

TEST_CASE("the TextMate grammar has a rule for every key, flag, layout and measure") {
  const auto grammar = nlohmann::json::parse(
      read_file(MAPGEN_SOURCE_DIR "/app/editors/vscode/mapgen.tmLanguage.json"));
  for (const Use& use : every_use()) CHECK_MESSAGE(has_rule(grammar, use), use.word);
}

}  // namespace
}  // namespace mapgen::test
