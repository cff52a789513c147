// A server of the Language Server Protocol, 3.17.
//
// It takes one message at a time and answers it at once, since an analysis takes milliseconds. So
// there is no thread, and nothing to cancel. server.cpp has the life cycle and keeps the buffers
// (files.hpp) analysed; services.hpp answers the questions. A bad request gets an error, a bad
// notification a line in the client's log, and the server goes on.
#pragma once

#include <functional>
#include <istream>
#include <string_view>

namespace mapgen::lsp {

// Serves until the client says `exit`, or its input ends. Gives whether it said `shutdown` first.
// Without `uses_disk`, no file is read or written.
bool serve(std::istream& input, const std::function<void(std::string_view bytes)>& write,
           bool uses_disk = true);

}  // namespace mapgen::lsp
