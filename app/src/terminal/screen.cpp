#include "terminal/screen.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>

#include "base/error.hpp"

#ifdef MAPGEN_NO_CURSES

namespace mapgen {

class Screen::Terminal {};

bool Screen::available() {
  throw Error("this mapgen was built without curses, which play and solve --animate need");
}

// Without curses, available() is false, so these are never called.
Screen::Screen(const Map& map, Point /*goal*/, bool colored) : map_(map), colored_(colored) {}
Screen::~Screen() = default;
void Screen::draw(Point, const BitGrid&, const std::string&) {}
int Screen::wait_for_key(std::chrono::milliseconds) { return leave; }

}  // namespace mapgen

#else

#include <termios.h>

// Its macros, such as move() and erase(), would break the standard library.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace mapgen {
namespace {

constexpr std::array<int, 4> ending_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// The nearest of xterm's 6x6x6 colours, or of the basic eight.
short terminal_color(Color color) {
  int cube = 0;
  int basic = 0;
  for (const int shift : {16, 8, 0}) {
    const int level = static_cast<int>((color >> shift) & 255);
    cube = 6 * cube + (level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40);
    basic = basic / 2 + (level >= 128 ? 4 : 0);
  }
  if (COLORS >= 256) return static_cast<short>(16 + std::max(cube, 1));
  return static_cast<short>(basic == COLOR_BLACK ? COLOR_WHITE : basic);
}

// Moves a view along one axis as little as keeps the walker a quarter of it from its edges.
int scrolled(int first, int view, int map, int walker) {
  first = std::clamp(first, walker - (view - 1 - view / 4), walker - view / 4);
  return std::clamp(first, 0, std::max(0, map - view));
}

}  // namespace

class Screen::Terminal {
 public:
  Terminal() : keys_(isatty(STDIN_FILENO) != 0 ? stdin : std::fopen("/dev/tty", "re")) {
    if (keys_ == nullptr) throw Error("there is no terminal to read keys from");
    // Glyphs are UTF-8 whatever the user's locale, as in every other output.
    if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : ending_signals) sigaddset(&held, signal);
    sigprocmask(SIG_BLOCK, &held, &old_mask_);
    screen_ = newterm(nullptr, stdout, keys_);
    if (screen_ == nullptr || tigetstr("cup") == nullptr) {
      restore();
      throw Error("this terminal cannot move its cursor, or is unknown; check TERM");
    }
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    curs_set(0);
    never_wait_in_read();
  }
  ~Terminal() { restore(); }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  bool must_leave() const {
    sigset_t pending;
    sigpending(&pending);
    return isatty(fileno(keys_)) == 0 ||
           std::any_of(ending_signals.begin(), ending_signals.end(),
                       [&](int signal) { return sigismember(&pending, signal) == 1; });
  }

 private:
  // getch() polls and then reads, and in between Ctrl-C may throw away the key that it saw.
  void never_wait_in_read() const {
    termios modes = {};
    if (tcgetattr(fileno(keys_), &modes) != 0) return;
    modes.c_cc[VMIN] = 0;
    tcsetattr(fileno(keys_), TCSANOW, &modes);
    def_prog_mode();
  }

  void restore() {
    if (screen_ != nullptr) {
      endwin();
      delscreen(screen_);
    }
    if (keys_ != stdin) std::fclose(keys_);
    sigprocmask(SIG_SETMASK, &old_mask_, nullptr);
  }

  std::FILE* keys_;
  SCREEN* screen_ = nullptr;
  sigset_t old_mask_{};
};

bool Screen::available() { return isatty(STDOUT_FILENO) != 0; }

Screen::Screen(const Map& map, Point goal, bool colored)
    : terminal_(std::make_unique<Terminal>()),
      map_(map),
      goal_(goal),
      trail_tile_(way_tile(map)),
      colored_(colored && has_colors() && start_color() == OK && use_default_colors() == OK) {}

Screen::~Screen() = default;

short Screen::pair_of(std::optional<Color> color) {
  if (!colored_ || !color) return 0;
  // Each colour has the pair of its own number, which spares alloc_pair(): macOS's curses lacks it.
  const short number = terminal_color(*color);
  if (!has_pair_[number]) has_pair_[number] = init_pair(number, number, -1) == OK;
  return has_pair_[number] ? number : short{0};
}

void Screen::put(Point place, const std::string& glyph, std::optional<Color> color,
                 bool standing_out) {
  attr_set(standing_out ? A_REVERSE | A_BOLD : A_NORMAL, pair_of(color), nullptr);
  mvaddstr(place.y, place.x, glyph.c_str());
}

void Screen::draw(Point walker, const BitGrid& visited, const std::string& status) {
  const Size view{COLS, std::max(1, LINES - 1)};
  corner_ = {scrolled(corner_.x, view.width, map_.size.width, walker.x),
             scrolled(corner_.y, view.height, map_.size.height, walker.y)};
  const Box shown = Box::of(view).moved(corner_).clipped(Box::of(map_.size));
  erase();
  for (int y = shown.y; y < shown.bottom(); ++y) {
    for (Point cell{shown.x, y}; cell.x < shown.right(); ++cell.x) {
      const Tile& tile = visited.has(cell) ? trail_tile_ : map_.tile_at(cell);
      put(cell - corner_, cell == walker ? "@" : tile.glyph,
          cell == walker ? std::nullopt : tile.color, cell == walker || cell == goal_);
    }
  }
  attr_set(A_NORMAL, 0, nullptr);
  if (LINES > 1) mvaddnstr(LINES - 1, 0, status.c_str(), COLS);
  refresh();
}

int Screen::wait_for_key(std::chrono::milliseconds longest) {
  timeout(static_cast<int>(longest.count()));
  const int key = getch();
  if (terminal_->must_leave()) return leave;
  constexpr std::array<int, 4> arrows = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT};
  const auto found = std::find(arrows.begin(), arrows.end(), key);
  if (found != arrows.end()) return Keyboard::arrow + static_cast<int>(found - arrows.begin());
  return key == ERR || key == KEY_RESIZE ? Keyboard::no_key : key;
}

}  // namespace mapgen

#endif
