#pragma once

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/shell.hpp"

namespace mapgen::test {

using Json = nlohmann::json;

// Messages that are gathered, and then given to one run of `mapgen lsp`.
class Session {
 public:
  void send_bytes(const std::string& bytes) { input_ += bytes; }
  void send(const std::string& content) {
    input_ += "Content-Length: " + std::to_string(content.size()) + "\r\n\r\n" + content;
  }
  void notify(const std::string& method, const Json& params = Json::object()) {
    send(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump());
  }
  // Gives its id.
  int request(const std::string& method, const Json& params = Json::object()) {
    send(Json{{"jsonrpc", "2.0"}, {"id", ++requests_}, {"method", method}, {"params", params}}
             .dump());
    return requests_;
  }

  int initialize(const std::string& capabilities = "{}") {
    return request("initialize",
                   {{"rootUri", uri("")}, {"capabilities", Json::parse(capabilities)}});
  }
  std::string uri(const std::string& name) const {
    return "file://" + (std::filesystem::canonical(shell.folder()) / name).string();
  }
  Json about(const std::string& name, int line = 0, int character = 0) const {
    return {{"textDocument", {{"uri", uri(name)}}},
            {"position", {{"line", line}, {"character", character}}}};
  }
  void open(const std::string& name, const std::string& text) {
    notify("textDocument/didOpen",
           {{"textDocument", {{"uri", uri(name)}, {"version", 1}, {"text", text}}}});
  }
  void change(const std::string& name, const std::string& text) {
    notify("textDocument/didChange", {{"textDocument", {{"uri", uri(name)}, {"version", 2}}},
                                      {"contentChanges", Json::array({{{"text", text}}})}});
  }

  // Gives the exit code.
  int run() {
    shell.write(".input", input_);
    const Result result = shell.run("mkdir .temp && TMPDIR=$PWD/.temp mapgen lsp <.input");
    CHECK(result.err == "");
    for (std::size_t at = 0; at < result.out.size();) {
      REQUIRE(result.out.substr(at, 16) == "Content-Length: ");
      const std::size_t size = std::stoul(result.out.substr(at + 16, 12));
      at = result.out.find("\r\n\r\n", at) + 4;
      replies.push_back(Json::parse(result.out.substr(at, size)));
      at += size;
    }
    return result.status;
  }
  void finish() {
    request("shutdown");
    notify("exit");
    REQUIRE(run() == 0);
  }

  // The result, or else the error.
  Json answer(int id) const {
    for (const Json& reply : replies) {
      if (reply.value("id", Json()) == id)
        return reply.contains("error") ? reply["error"] : reply.at("result");
    }
    return "unanswered";
  }
  // Each list that was published for a file, in order.
  std::vector<Json> diagnostics(const std::string& name) const {
    std::vector<Json> lists;
    for (const Json& reply : replies) {
      if (reply.contains("params") && reply["params"].value("uri", "") == uri(name))
        lists.push_back(reply["params"]["diagnostics"]);
    }
    return lists;
  }

  Shell shell;
  std::vector<Json> replies;

 private:
  std::string input_;
  int requests_ = 0;
};

}  // namespace mapgen::test
