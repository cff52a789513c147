#include "lsp/services.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "analysis/completion.hpp"
#include "analysis/hover.hpp"
#include "analysis/rename.hpp"
#include "base/text.hpp"
#include "lsp/positions.hpp"

namespace mapgen::lsp {
namespace {

using analysis::NameKind;

// The protocol's CompletionItemKind for each Choice::Role.
constexpr std::array item_kinds = {14, 10, 20, 20, 9, 3, 22, 21, 6, 5, 17};
static_assert(item_kinds.size() == static_cast<int>(analysis::Choice::Role::file) + 1);

int symbol_kind(NameKind kind) {
  enum SymbolKind { field = 8, variable = 13, structure = 23 };
  return kind == NameKind::param ? variable : kind == NameKind::field ? field : structure;
}

bool lists(const Json& list, const char* word) {
  return list.is_array() &&
         std::any_of(list.begin(), list.end(), [&](const Json& item) { return item == word; });
}

// A user's comment stays text.
std::string as_markdown(std::string_view text) {
  std::string markdown;
  for (const char byte : text) {
    if (std::string_view("\\`*_[]<>&#~|").find(byte) != std::string_view::npos) markdown += '\\';
    if (byte == '\n') markdown += "  ";
    markdown += byte;
  }
  return markdown;
}

// Null if what stands there is no name.
const analysis::Word* name_at(const analysis::Analysis& analysis, int offset) {
  const analysis::Word* const word = analysis.word_at(offset);
  return word != nullptr && word->names != NameKind::none ? word : nullptr;
}

Json diagnostic_of(const analysis::Problem& problem, Positions& positions) {
  enum Severity { error = 1, warning = 2 };
  const Diagnostic& diagnostic = problem.diagnostic;
  std::string message = diagnostic.message;
  if (diagnostic.location && diagnostic.location->file != 0) {
    message.insert(0, printable(diagnostic.file) + ':' + std::to_string(diagnostic.line) + ": ");
  }
  if (!diagnostic.hint.empty()) message += "\nhint: " + diagnostic.hint;
  return {{"range", positions.range_of(problem.location)},
          {"severity", diagnostic.is_error ? error : warning},
          {"source", "mapgen"},
          {"message", message}};
}

}  // namespace

Services::Services(Files& files, const Json& client_capabilities)
    : files_(files),
      shows_markdown_(
          lists(member(client_capabilities, "/textDocument/hover/contentFormat"), "markdown")),
      prepares_rename_(member(client_capabilities, "/textDocument/rename/prepareSupport") == true),
      takes_code_actions_(
          member(client_capabilities, "/textDocument/codeAction/codeActionLiteralSupport")
              .is_object()),
      checks_versions_(member(client_capabilities, "/workspace/workspaceEdit/documentChanges") ==
                       true) {}

Json Services::capabilities() const {
  Json all = Json::parse(R"({
    "positionEncoding": "utf-16",
    "textDocumentSync": {"openClose": true, "change": 1, "save": true},
    "completionProvider": {"triggerCharacters": ["$", "\"", ":", "|", "("]},
    "hoverProvider": true,
    "definitionProvider": true,
    "referencesProvider": true,
    "renameProvider": true,
    "documentSymbolProvider": true,
    "workspaceSymbolProvider": true,
    "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}
  })");
  if (prepares_rename_) all["renameProvider"] = {{"prepareProvider", true}};
  if (takes_code_actions_) all["codeActionProvider"]["codeActionKinds"] = {"quickfix"};
  return all;
}

const analysis::Analysis& Services::analysis_in(const Json& params) {
  const Buffer& buffer = files_.buffer_at(text_member(params, "/textDocument/uri"));
  if (!buffer.analysis) throw Error("this text is past the size limit");
  return *buffer.analysis;
}

Services::Spot Services::spot_in(const Json& params) {
  const analysis::Analysis& found = analysis_in(params);
  return {found, Positions(found.source(0).text).offset_of(member(params, "/position"))};
}

Json Services::diagnostics(const Buffer& buffer) {
  Positions positions(buffer.source.text);
  Json list = Json::array();
  if (!buffer.analysis) {
    list.push_back(diagnostic_of(
        {{.message = "this is past the limit of 16 MiB for a definition file"}}, positions));
    return list;
  }
  for (const analysis::Problem& problem : buffer.analysis->problems)
    list.push_back(diagnostic_of(problem, positions));
  return list;
}

Json Services::completion(const Json& params) {
  const Spot spot = spot_in(params);
  const auto [word, choices] = analysis::complete(spot.analysis, spot.offset);
  const Json range = Positions(spot.analysis.source(0).text).range_of(word);
  Json items = Json::array();
  for (const analysis::Choice& choice : choices) {
    Json& item = items.emplace_back();
    item["label"] = choice.text;
    item["kind"] = item_kinds[static_cast<int>(choice.role)];
    item["detail"] = choice.help;
    item["sortText"] = std::to_string(10'000'000 + items.size());
    item["textEdit"]["range"] = range;
    item["textEdit"]["newText"] = choice.text;
    if (choice.text == spot.analysis.sources.text(word)) item["preselect"] = true;
  }
  return items;
}

Json Services::hover(const Json& params) {
  const Spot spot = spot_in(params);
  const std::optional<analysis::Hover> found = analysis::hover(spot.analysis, spot.offset);
  if (!found) return nullptr;
  const std::string text = shows_markdown_
                               ? "```mapgen\n" + found->title + "\n```\n" + as_markdown(found->help)
                               : found->title + '\n' + found->help;
  return {{"contents", {{"kind", shows_markdown_ ? "markdown" : "plaintext"}, {"value", text}}},
          {"range", Positions(spot.analysis.source(0).text).range_of(found->location)}};
}

Json Services::definition(const Json& params) {
  const Spot spot = spot_in(params);
  const analysis::Word* const word = spot.analysis.word_at(spot.offset);
  const auto place = word != nullptr ? find_definition(spot.analysis, *word) : std::nullopt;
  if (!place) return nullptr;
  const Source& source = spot.analysis.source(place->file);
  return {{"uri", files_.uri_of(source)}, {"range", Positions(source.text).range_of(*place)}};
}

Json Services::references(const Json& params) {
  const Spot spot = spot_in(params);
  const analysis::Word* const word = name_at(spot.analysis, spot.offset);
  if (word == nullptr) return nullptr;
  const bool wants_definitions = member(params, "/context/includeDeclaration") == true;
  const auto outlines = outlines_sharing(word->name(), spot.analysis.source(0), files_.workspace());
  Json places = Json::array();
  std::string key;
  std::string uri;
  Positions positions("");
  for (const analysis::Occurrence& found : find_occurrences(outlines, word->name())) {
    if (!wants_definitions && found.word->role == analysis::Word::Role::definition) continue;
    if (std::exchange(key, found.source().key()) != found.source().key() || uri.empty()) {
      uri = files_.uri_of(found.source());
      positions = Positions(found.source().text);
    }
    places.push_back({{"uri", uri}, {"range", positions.range_of(found.word->location)}});
  }
  return places;
}

Json Services::prepare_rename(const Json& params) {
  const Spot spot = spot_in(params);
  const analysis::Word* const word = name_at(spot.analysis, spot.offset);
  if (word == nullptr) return nullptr;
  check_can_rename(word->name(), spot.analysis);
  return {{"range", Positions(spot.analysis.source(0).text).range_of(word->location)},
          {"placeholder", word->text}};
}

// With its version, an editor refuses an edit to a text that has changed meanwhile.
void Services::add_edits(const Source& source, Json edits, Json& change) {
  const std::string uri = files_.uri_of(source);
  if (!checks_versions_) {
    change["changes"][uri] = std::move(edits);
    return;
  }
  const Buffer* const buffer = files_.buffer_of(source);
  Json& document = change["documentChanges"].emplace_back();
  document["textDocument"] = {{"uri", uri},
                              {"version", buffer != nullptr ? buffer->version : Json()}};
  document["edits"] = std::move(edits);
}

Json Services::rename(const Json& params) {
  const Spot spot = spot_in(params);
  std::string new_name = text_member(params, "/newName");
  const analysis::Word* const word = name_at(spot.analysis, spot.offset);
  if (word == nullptr)
    throw Error("only a structure, a param, a field or a name from 'as' can be renamed");
  if (word->names == NameKind::param && new_name.starts_with('$')) new_name.erase(0, 1);
  Json change;
  for (const auto& [key, file] :
       analysis::rename(word->name(), new_name, spot.analysis.source(0), files_.workspace())) {
    Positions positions(file.source.text);
    Json edits;
    for (const int offset : file.offsets) {
      edits.push_back({{"range", positions.range_of({0, offset, word->location.length})},
                       {"newText", new_name}});
    }
    add_edits(file.source, std::move(edits), change);
  }
  return change;
}

void Services::add_symbols(const analysis::Analysis& analysis, int file, const std::string& query,
                           Json& symbols) {
  const Source& source = analysis.source(file);
  Positions positions(source.text);
  for (const analysis::Symbol& symbol : find_symbols(analysis, file)) {
    if (lower_case(symbol.name.text).find(query) == std::string::npos) continue;
    symbols.push_back(
        {{"name", symbol.name.text},
         {"kind", symbol_kind(symbol.name.kind)},
         {"location",
          {{"uri", files_.uri_of(source)}, {"range", positions.range_of(symbol.whole)}}}});
  }
}

Json Services::document_symbols(const Json& params) {
  Json symbols = Json::array();
  add_symbols(analysis_in(params), 0, "", symbols);
  return symbols;
}

Json Services::workspace_symbols(const Json& params) {
  const std::string query = lower_case(text_member(params, "/query"));
  Json symbols = Json::array();
  std::set<std::string> listed;
  for (const auto& [uri, buffer] : files_.buffers) {
    for (int file = 0; buffer.analysis && file < buffer.analysis->sources.file_count(); ++file) {
      if (listed.insert(buffer.analysis->source(file).key()).second)
        add_symbols(*buffer.analysis, file, query, symbols);
    }
  }
  return symbols;
}

Json Services::code_actions(const Json& params) {
  const analysis::Analysis& found = analysis_in(params);
  Positions positions(found.source(0).text);
  const int from = positions.offset_of(member(params, "/range/start"));
  const int to = positions.offset_of(member(params, "/range/end"));
  const Json& only = member(params, "/context/only");
  Json actions = Json::array();
  if (!only.is_null() && !lists(only, "quickfix") && !lists(only, "")) return actions;
  for (const analysis::Problem& problem : found.problems) {
    const Location marked = problem.location;
    if (problem.fix.empty() || marked.offset > to || marked.offset + marked.length < from) continue;
    Json& action = actions.emplace_back();
    action["title"] = "Change to " + in_quotes(problem.fix);
    action["kind"] = "quickfix";
    action["isPreferred"] = true;
    action["diagnostics"].push_back(diagnostic_of(problem, positions));
    const Json edit = {{"range", positions.range_of(marked)}, {"newText", problem.fix}};
    add_edits(found.source(0), Json::array({edit}), action["edit"]);
  }
  return actions;
}

}  // namespace mapgen::lsp
