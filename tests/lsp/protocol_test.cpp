#include <doctest/doctest.h>

#include <algorithm>

#include "language/syntax/bundled.hpp"
#include "session.hpp"
#include "support/samples.hpp"

namespace mapgen::test {
namespace {

TEST_CASE("the server keeps to the protocol's life cycle") {
  Session session;
  const int early = session.request("textDocument/hover");
  session.open("early.struct", "?");
  const int first = session.initialize();
  const int second = session.initialize();
  const int unknown = session.request("$/unknown");
  session.notify("$/cancelRequest", {{"id", 1}});
  const int shutdown = session.request("shutdown");
  const int late = session.request("workspace/symbol", {{"query", ""}});
  session.notify("exit");
  session.request("shutdown");
  CHECK(session.run() == 0);
  CHECK(session.replies.size() == 6);
  CHECK(session.answer(early)["code"] == -32002);
  CHECK(session.answer(first)["capabilities"]["renameProvider"] == true);
  CHECK(session.answer(second)["code"] == -32600);
  CHECK(session.answer(unknown)["code"] == -32601);
  CHECK(session.answer(shutdown).is_null());
  CHECK(session.answer(late)["code"] == -32600);

  Session abrupt;
  abrupt.notify("exit");
  CHECK(abrupt.run() == 1);
  Session cut_off;
  cut_off.send_bytes("Content-Length: 99\r\n\r\n{");
  CHECK(cut_off.run() == 1);
}

TEST_CASE("each bad message gets one error, and the server lives on") {
  Session session;
  session.initialize();
  session.open("a.struct", "map { }");
  std::vector<int> expected;
  const auto send = [&](const std::string& content, int code) {
    session.send(content);
    expected.push_back(code);
  };
  for (const char* header : {"Content-Length: x\r\n\r\n{}", "Content-Length: -1\r\n\r\n",
                             "Name: value\r\n\r\n{}", "Content-Length: 99999999999999\r\n\r\n",
                             "Content-Length: 2\r\nContent-Type: a/b; charset=utf-16\r\n\r\n{}"}) {
    session.send_bytes(header);
    expected.push_back(-32700);
  }
  for (const char* content : {"", "{", "\"\xff\"", "[1e999]"}) send(content, -32700);
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  for (const char* content : {"[]", "1", "null", "{}", R"({"id":9,"method":"shutdown"})",
                              R"({"jsonrpc":"2.0","id":9,"method":3})"}) {
    send(content, -32600);
  }
  send(R"({"jsonrpc":"2.0","method":"shutdown","id":)" + deep + '}', -32600);
  const std::string hover =
      R"({"jsonrpc":"2.0","id":"nine","method":"textDocument/hover","params":)";
  const std::string in_file =
      R"({"textDocument":{"uri":")" + session.uri("a.struct") + R"("},"position":)";
  for (const std::string& params :
       {deep, std::string("null"), session.about("shut.struct").dump(), in_file + deep + '}',
        in_file + R"({"line":-1,"character":0}})", in_file + R"({"line":0,"character":0.5}})"}) {
    send(hover + params + '}', -32602);
  }
  session.send(R"({"jsonrpc":"2.0","id":9,"result":null})");
  session.notify("textDocument/didOpen", {{"textDocument", 3}});
  session.change("shut.struct", "");
  const std::string last = R"({"jsonrpc":"2.0","id":77,"method":"textDocument/hover","params":)" +
                           in_file + R"({"line":0,"character":1}}})";
  session.send_bytes("content-length:" + std::to_string(last.size()) +
                     "\nContent-Type: a/b; charset=utf8\n\n" + last);
  session.finish();

  std::vector<int> codes;
  int logged = 0;
  for (const Json& reply : session.replies) {
    if (reply.contains("error")) codes.push_back(reply["error"]["code"]);
    if (reply.value("method", "") == "window/logMessage") ++logged;
  }
  CHECK(Json(codes) == Json(expected));
  CHECK(logged == 2);
  CHECK(session.answer(77)["contents"]["value"].get<std::string>().starts_with("map { }"));
}

TEST_CASE("the server answers at the end of every prefix of every bundled definition") {
  // A prime, so that the cuts fall at all kinds of place.
  const std::size_t stride = is_exhaustive() ? 1 : 211;
  for (const BundledDefinition& bundled : bundled_definitions()) {
    Session session;
    session.initialize();
    session.open("a.struct", "");
    std::size_t prefixes = 0;
    for (std::size_t size = bundled.text.size() % stride; size <= bundled.text.size();
         size += stride) {
      if (size < bundled.text.size() && (bundled.text[size] & 0xc0) == 0x80)
        continue;  // JSON holds whole characters
      session.change("a.struct", std::string(bundled.text.substr(0, size)));
      for (const std::string method : {"completion", "hover", "definition", "documentSymbol"}) {
        session.request("textDocument/" + method, session.about("a.struct", 1'000'000));
      }
      ++prefixes;
    }
    session.finish();
    INFO(std::string(bundled.name));
    CHECK(session.replies.size() == 5 * prefixes + 3);
    CHECK(std::ranges::none_of(session.replies,
                               [](const Json& reply) { return reply.contains("error"); }));
    CHECK(session.diagnostics("a.struct").size() == prefixes + 1);
    CHECK(session.diagnostics("a.struct").back() == Json::array());
  }
}

}  // namespace
}  // namespace mapgen::test
