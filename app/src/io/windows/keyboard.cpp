#include "io/keyboard.hpp"

#include <windows.h>

#include "io/system.hpp"

namespace mapgen {

// A console hands over single keys, unechoed, in whatever mode it is, so there is none to restore.
int Keyboard::wait_for_key(std::chrono::milliseconds longest) {
  const bool has_console = is_terminal_file(0) && is_terminal_file(1);
  const auto milliseconds = static_cast<DWORD>(longest.count());
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  INPUT_RECORD event = {};
  DWORD count = 0;
  if (has_console && WaitForSingleObject(input, milliseconds) == WAIT_TIMEOUT) return no_key;
  if (!has_console || ReadConsoleInputW(input, &event, 1, &count) == 0) {
    Sleep(milliseconds);
    return no_key;
  }
  const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
  if (event.EventType != KEY_EVENT || key.bKeyDown == 0) return no_key;
  // Windows counts its arrows clockwise from the left one.
  if (key.wVirtualKeyCode >= VK_LEFT && key.wVirtualKeyCode <= VK_DOWN) {
    return arrow + (key.wVirtualKeyCode - VK_LEFT + 3) % 4;
  }
  return key.uChar.UnicodeChar > 0 && key.uChar.UnicodeChar < 128 ? key.uChar.UnicodeChar : no_key;
}

std::optional<Size> terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO info = {};
  if (GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info) == 0) return std::nullopt;
  const SMALL_RECT& window = info.srWindow;
  return Size{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

}  // namespace mapgen
