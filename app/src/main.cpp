#include <exception>
#include <ios>
#include <new>

#include "io/signals.hpp"
#include "io/system.hpp"
#include "options/command_line.hpp"

namespace {

mapgen::Exit run(std::vector<std::string> words) {
  mapgen::Console console;
  try {
    const auto command = mapgen::parse_command_line(std::move(words), console);
    return command ? command->run(console) : mapgen::Exit::done;
  } catch (const std::bad_alloc&) {
    console.error("out of memory");
  } catch (const std::exception& error) {
    console.error(error.what());
  }
  return mapgen::Exit::error;
}

}  // namespace

int main(int argc, char** argv) {
  mapgen::prepare_standard_streams();
  std::ios::sync_with_stdio(false);  // or std::cin reads a byte at a time
  mapgen::handle_signals();
  const mapgen::Exit exit = run({argv + 1, argv + argc});
  mapgen::die_if_interrupted();
  return static_cast<int>(exit);
}
