#pragma once

#include <exception>
#include <iterator>
#include <new>
#include <string>

#include "base/error.hpp"
#include "mapgen/mapgen.h"

// The border between C and the library. Inside, a mistake is an exception; outside, it is a status
// and a message on the handle. Every C function that gives a status is one call of guard(), so that
// no exception escapes and no function needs error handling of its own.
namespace mapgen::api {

// Runs the body of a C function: work(Handle&) gives its status, and may set the handle's message.
// An exception becomes the message.
template <typename Handle, typename Work>
mapgen_status guard(Handle* handle, Work work) noexcept {
  if (handle == nullptr) return MAPGEN_ERROR;
  std::string& message = handle->message;
  message.clear();
  mapgen_status status = MAPGEN_ERROR;
  try {
    try {
      status = work(*handle);
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const std::exception& error) {
      message = error.what();
    }
  } catch (...) {
    message = "out of memory";  // short enough to need none
  }
  if (message.ends_with('\n')) message.pop_back();
  return status;
}

template <typename Handle>
const char* message_of(const Handle* handle) {
  return handle != nullptr ? handle->message.c_str() : "the handle is NULL";
}

template <typename Pointee>
Pointee* required(Pointee* argument, const char* name) {
  if (argument == nullptr) throw Error(std::string(name) + " is NULL");
  return argument;
}

// Null for an index that is out of range.
template <typename Items>
auto item_at(const Items& items, int index) {
  return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

}  // namespace mapgen::api
