#include <doctest/doctest.h>

#include "session.hpp"

namespace mapgen::test {
namespace {

std::string range_text(const Json& range) {
  const auto text = [](const Json& at) { return at["line"].dump() + ':' + at["character"].dump(); };
  return text(range["start"]) + '-' + text(range["end"]);
}

TEST_CASE("positions count UTF-16 units, whatever ends a line") {
  Session session;
  session.initialize(R"({"textDocument": {"codeAction": {"codeActionLiteralSupport": {}}}})");
  session.open("a.struct", "\ufeff𐐷é { }\r\n\ra { data { k \"🗝\" }  like 𐐷é  flags FIL }\n");
  const int definition =
      session.request("textDocument/definition", session.about("a.struct", 2, 28));
  const int past_the_line = session.request("textDocument/hover", session.about("a.struct", 1, 99));
  Json params = session.about("a.struct", 2, 38);
  const int completion = session.request("textDocument/completion", params);
  params["range"] = {{"start", params["position"]}, {"end", params["position"]}};
  const int actions = session.request("textDocument/codeAction", params);
  session.notify("textDocument/didChange",
                 {{"textDocument", params["textDocument"]},
                  {"contentChanges", Json::array({{{"range", params["range"]}, {"text", "L"}}})}});
  const int hover = session.request("textDocument/hover", params);
  session.finish();
  CHECK(range_text(session.diagnostics("a.struct").at(0).at(0)["range"]) == "2:37-2:40");
  CHECK(range_text(session.answer(definition)["range"]) == "0:1-0:4");
  CHECK(session.answer(past_the_line).is_null());
  CHECK(range_text(session.answer(completion)[0]["textEdit"]["range"]) == "2:37-2:40");
  const Json fix = session.answer(actions).at(0)["edit"]["changes"][session.uri("a.struct")].at(0);
  CHECK(fix["newText"] == "FILL");
  CHECK(range_text(fix["range"]) == "2:37-2:40");
  CHECK(session.answer(hover).is_null());
  CHECK(session.diagnostics("a.struct")
            .at(1)
            .at(0)["message"]
            .get<std::string>()
            .starts_with("unknown flag 'FLIL'"));
}

TEST_CASE("an include is read from its buffer while that is open, saved or not") {
  Session session;
  session.shell.write("my part.struct", "fern { }");
  session.initialize();
  session.open("a.struct", "include \"my part\"\ninclude \"new\"\na { like moss }");
  session.open("%6Eew.struct", "");
  session.open("my%20part.struct", "moss { }");
  session.change("my%20part.struct", "moss { like b }");
  session.notify("textDocument/didClose", session.about("my%20part.struct"));
  session.finish();
  std::string seen;
  for (const Json& list : session.diagnostics("a.struct"))
    seen += (list.empty() ? "none" : range_text(list[0]["range"])) + ' ';
  CHECK(seen == "1:8-1:13 2:9-2:13 none 0:8-0:17 2:9-2:13 ");
  CHECK(contains(session.diagnostics("a.struct").at(3)[0]["message"].get<std::string>(),
                 "my part.struct:1: unknown structure 'b'"));
  CHECK(session.diagnostics("my%20part.struct").back().empty());
}

TEST_CASE("references and a rename reach the unopened files that include this one") {
  Session session;
  REQUIRE(session.shell.run("mkdir parts maps").status == 0);
  session.shell.write("parts/moss.struct", "stale { }");
  session.shell.write("maps/ä b.struct", "\ufeffa { like moss } include \"../parts/moss\"");
  session.shell.write("maps/other.struct", "moss { }");
  session.initialize(R"({"workspace": {"workspaceEdit": {"documentChanges": true}}})");
  session.open("parts/moss.struct", "moss { }");
  Json params = session.about("parts/moss.struct");
  const int uses = session.request("textDocument/references", params);
  params["newName"] = "fern";
  const int rename = session.request("textDocument/rename", params);
  params["newName"] = "a";
  const int taken = session.request("textDocument/rename", params);
  session.finish();
  REQUIRE(session.answer(uses).size() == 1);
  CHECK(session.answer(uses)[0]["uri"] == session.uri("maps/%C3%A4%20b.struct"));
  const Json changes = session.answer(rename)["documentChanges"];
  REQUIRE(changes.size() == 2);
  CHECK(range_text(changes[0]["edits"][0]["range"]) == "0:9-0:13");
  CHECK(changes[0]["textDocument"]["version"].is_null());
  CHECK(changes[1]["textDocument"]["version"] == 1);
  CHECK(session.answer(taken)["code"] == -32803);
}

TEST_CASE("symbols come from includes too, and copies of bundled files go with the server") {
  Session session;
  session.initialize(R"({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})");
  session.open("a.struct", "include \"tiles\"\nparam wall_count 3 ; <b>*\na {\n}");
  const int own = session.request("textDocument/documentSymbol", session.about("a.struct"));
  const int walls = session.request("workspace/symbol", {{"query", "WALL_"}});
  const int hover = session.request("textDocument/hover", session.about("a.struct", 1, 7));
  session.finish();
  REQUIRE(session.answer(own).size() == 2);
  CHECK(range_text(session.answer(own)[1]["location"]["range"]) == "2:0-3:1");
  REQUIRE(session.answer(walls).size() == 3);
  CHECK(session.answer(walls)[2]["location"]["uri"].get<std::string>().ends_with("/tiles.struct"));
  CHECK(session.shell.run("ls -A .temp").out == "");
  CHECK(session.answer(hover)["contents"]["value"].get<std::string>().starts_with(
      "```mapgen\nparam wall_count 3\n```\n\\<b\\>\\*  \n"));
}

}  // namespace
}  // namespace mapgen::test
