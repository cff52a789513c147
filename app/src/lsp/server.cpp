#include "lsp/server.hpp"

#include <array>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "lsp/framing.hpp"
#include "lsp/positions.hpp"
#include "lsp/services.hpp"

namespace mapgen::lsp {
namespace {

struct Request {
  std::string_view method;
  Json (Services::*answer)(const Json& params);
};

constexpr auto requests = std::to_array<Request>({
    {"textDocument/completion", &Services::completion},
    {"textDocument/hover", &Services::hover},
    {"textDocument/definition", &Services::definition},
    {"textDocument/references", &Services::references},
    {"textDocument/prepareRename", &Services::prepare_rename},
    {"textDocument/rename", &Services::rename},
    {"textDocument/documentSymbol", &Services::document_symbols},
    {"textDocument/codeAction", &Services::code_actions},
    {"workspace/symbol", &Services::workspace_symbols},
});

Json version_in(const Json& params) {
  const Json& version = member(params, "/textDocument/version");
  return version.is_number_integer() ? version : Json();
}

// Whether a change to that file can change what is known of the buffer. A new file may also be an
// include that was missing, or take the place of a bundled one.
bool depends_on(const Buffer& buffer, const std::string& key) {
  if (!buffer.analysis || !buffer.analysis->is_whole()) return true;
  for (int file = 0; file < buffer.analysis->sources.file_count(); ++file) {
    const Source& source = buffer.analysis->source(file);
    if (source.key() == key || (source.bundled && (key.ends_with('/' + source.name) ||
                                                   key.ends_with('/' + source.name + ".struct"))))
      return true;
  }
  return false;
}

ErrorCode code_of(const std::exception& fault) {
  if (const auto* refusal = dynamic_cast<const ProtocolError*>(&fault)) return refusal->code;
  return dynamic_cast<const Error*>(&fault) != nullptr ? ErrorCode::request_failed
                                                       : ErrorCode::internal_error;
}

class Server {
 public:
  explicit Server(bool uses_disk) : files_(uses_disk) {}

  void receive(const std::string& content) {
    const Json message = Json::parse(content, nullptr, false);
    if (message.is_discarded())
      return refuse(nullptr, ErrorCode::parse_error, "this message is not JSON");
    const Json& id = member(message, "/id");
    const bool has_id = id.is_number() || id.is_string();
    const Json& method = member(message, "/method");
    // A response is never answered, or two programs could refuse each other for ever.
    if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
    if (member(message, "/jsonrpc") != "2.0" || !method.is_string() ||
        (!has_id && message.contains("id"))) {
      return refuse(has_id ? id : Json(), ErrorCode::invalid_request,
                    "this is no request or notification of JSON-RPC 2.0");
    }
    const auto& name = method.get_ref<const std::string&>();
    try {
      if (!has_id) return take_notification(name, member(message, "/params"));
      Json response = {{"id", id}};
      response["result"] = answer(name, member(message, "/params"));
      outbox.push_back(std::move(response));
    } catch (const std::exception& fault) {
      if (has_id) return refuse(id, code_of(fault), fault.what());
      notify("window/logMessage",
             {{"type", 1}, {"message", printable(name) + ": " + fault.what()}});
    }
  }

  void refuse(const Json& id, ErrorCode code, const std::string& reason) {
    outbox.push_back(
        {{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", reason}}}});
  }

  std::vector<Json> outbox;
  bool is_shut_down = false;
  bool has_exited = false;

 private:
  void notify(const char* method, Json params) {
    outbox.push_back({{"method", method}, {"params", std::move(params)}});
  }

  Json answer(const std::string& method, const Json& params) {
    if (method == "initialize" && !services_) return initialize(params);
    if (!services_) throw ProtocolError(ErrorCode::not_initialized, "send 'initialize' first");
    if (is_shut_down) throw ProtocolError(ErrorCode::invalid_request, "the server is shut down");
    if (method == "initialize")
      throw ProtocolError(ErrorCode::invalid_request, "'initialize' is sent only once");
    if (method == "shutdown") {
      is_shut_down = true;
      return nullptr;
    }
    for (const Request& request : requests) {
      if (request.method == method) return (*services_.*request.answer)(params);
    }
    throw ProtocolError(ErrorCode::method_not_found, "there is no method " + in_quotes(method));
  }

  Json initialize(const Json& params) {
    if (!params.is_object())
      throw ProtocolError(ErrorCode::invalid_params, "'initialize' takes an object");
    for (const Json& folder : member(params, "/workspaceFolders"))
      files_.folders.push_back(text_member(folder, "/uri"));
    if (files_.folders.empty() && member(params, "/rootUri").is_string())
      files_.folders.push_back(text_member(params, "/rootUri"));
    services_.emplace(files_, member(params, "/capabilities"));
    return {{"capabilities", services_->capabilities()},
            {"serverInfo", {{"name", "mapgen"}, {"version", MAPGEN_VERSION}}}};
  }

  void take_notification(const std::string& method, const Json& params) {
    has_exited = method == "exit";
    if (!services_ || is_shut_down) return;
    if (method == "textDocument/didOpen") {
      std::string text = text_member(params, "/textDocument/text");
      Buffer& buffer = files_.open(text_member(params, "/textDocument/uri"));
      buffer.source.text = std::move(text);
      buffer.version = version_in(params);
      analyse_buffers(&buffer.source.key());
    } else if (method == "textDocument/didChange") {
      change(files_.buffer_at(text_member(params, "/textDocument/uri")), params);
    } else if (method == "textDocument/didClose") {
      const std::string uri = text_member(params, "/textDocument/uri");
      const std::string key = files_.buffer_at(uri).source.key();
      files_.buffers.erase(uri);
      notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", Json::array()}});
      analyse_buffers(&key);
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
      analyse_buffers();
    } else if (method == "workspace/didChangeWorkspaceFolders") {
      for (const Json& folder : member(params, "/event/removed"))
        std::erase(files_.folders, text_member(folder, "/uri"));
      for (const Json& folder : member(params, "/event/added"))
        files_.folders.push_back(text_member(folder, "/uri"));
    }
  }

  // The server asks for whole texts, but a change with a range must not be taken for one.
  void change(Buffer& buffer, const Json& params) {
    const Json& changes = member(params, "/contentChanges");
    if (!changes.is_array()) throw Error("/contentChanges must be an array");
    std::string text = buffer.source.text;
    for (const Json& edit : changes) {
      if (member(edit, "/range").is_null()) {
        text = text_member(edit, "/text");
        continue;
      }
      const Positions positions(text);
      const int from = positions.offset_of(member(edit, "/range/start"));
      const int to = positions.offset_of(member(edit, "/range/end"));
      if (to < from) throw Error("a range ends before it starts");
      text.replace(from, to - from, text_member(edit, "/text"));
    }
    buffer.source.text = std::move(text);
    buffer.version = version_in(params);
    analyse_buffers(&buffer.source.key());
  }

  // Those that depend on the changed file, or else all.
  void analyse_buffers(const std::string* changed = nullptr) {
    for (auto& [uri, buffer] : files_.buffers) {
      if (changed != nullptr && !depends_on(buffer, *changed)) continue;
      buffer.analysis.reset();
      if (std::ssize(buffer.source.text) <= limits::definition_bytes) {
        buffer.analysis = std::make_unique<analysis::Analysis>(
            buffer.source, LoadOptions{.read_include = files_.include_reader()});
      }
      Json published = {{"uri", uri}, {"diagnostics", services_->diagnostics(buffer)}};
      if (!buffer.version.is_null()) published["version"] = buffer.version;
      notify("textDocument/publishDiagnostics", std::move(published));
    }
  }

  Files files_;
  std::optional<Services> services_;  // once initialized
};

}  // namespace

bool serve(std::istream& input, const std::function<void(std::string_view)>& write,
           bool uses_disk) {
  Server server(uses_disk);
  while (!server.has_exited) {
    try {
      const std::optional<std::string> content = read_frame(input);
      if (!content) break;
      server.receive(*content);
    } catch (const Error& fault) {
      server.refuse(nullptr, ErrorCode::parse_error, fault.what());
    }
    for (Json& message : std::exchange(server.outbox, {})) {
      message["jsonrpc"] = "2.0";
      // A file on disk, or its name, need not be UTF-8.
      write(framed(message.dump(-1, ' ', false, Json::error_handler_t::replace)));
    }
  }
  return server.is_shut_down;
}

}  // namespace mapgen::lsp
