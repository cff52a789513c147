#include "formats/write/png_file.hpp"

#ifndef MAPGEN_NO_PNG
#include <png.h>
#endif

#include <csetjmp>
#include <exception>
#include <new>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace mapgen {

void check_picture_size(std::int64_t width, std::int64_t height) {
  if (width <= limits::pixels / height) return;
  throw Error("a picture of " + std::to_string(width) + 'x' + std::to_string(height) +
              " is past the limit of 2^30 pixels; use a smaller scale");
}

#ifdef MAPGEN_NO_PNG

void put_png(Output& /*output*/, std::int64_t /*width*/, std::int64_t /*height*/,
             const PaintRow& /*paint*/) {
  throw Error("a PNG picture needs libpng, and this build of mapgen is without it");
}

#else

namespace {

// libpng is C: it reports errors by longjmp, and no exception may pass through it.
class Encoder {
 public:
  explicit Encoder(Output& output)
      : output_(output),
        png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ != nullptr) return;
    png_destroy_write_struct(&png_, nullptr);
    throw std::bad_alloc();
  }
  ~Encoder() { png_destroy_write_struct(&png_, &info_); }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;

  void begin(png_uint_32 width, png_uint_32 height) {
    call([&] {
      png_set_write_fn(png_, this, on_write, [](png_structp /*png*/) {});
      png_set_user_limits(png_, width, height);  // its own is a million for a side
      png_set_IHDR(png_, info_, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                   PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
      // Maps repeat the same few cells exactly, which a filter would only hide from deflate.
      png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
      png_write_info(png_, info_);
    });
  }
  void row(png_const_bytep bytes) {
    call([&] { png_write_row(png_, bytes); });
  }
  void end() {
    call([&] { png_write_end(png_, nullptr); });
  }

 private:
  template <typename Step>
  void call(Step step) {
    if (setjmp(png_jmpbuf(png_)) == 0) step();
    if (error_) std::rethrow_exception(error_);
  }

  static void on_error(png_structp png, png_const_charp message) {
    static_cast<Encoder*>(png_get_error_ptr(png))->error_ =
        std::make_exception_ptr(Error(std::string("libpng: ") + message));
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}
  static void on_write(png_structp png, png_bytep bytes, std::size_t count) {
    Encoder& encoder = *static_cast<Encoder*>(png_get_io_ptr(png));
    try {
      if (!encoder.error_)
        encoder.output_ << std::string_view(reinterpret_cast<char*>(bytes), count);
    } catch (...) {
      encoder.error_ = std::current_exception();
    }
  }

  Output& output_;
  std::exception_ptr error_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

void put_png(Output& output, std::int64_t width, std::int64_t height, const PaintRow& paint) {
  check_picture_size(width, height);
  std::vector<Color> pixels(width);
  std::vector<png_byte> bytes(3 * width);
  Encoder encoder(output);
  encoder.begin(static_cast<png_uint_32>(width), static_cast<png_uint_32>(height));
  for (int y = 0; y < height; ++y) {
    paint(y, pixels);
    png_byte* byte = bytes.data();
    for (const Color color : pixels) {
      for (const int shift : {16, 8, 0}) *byte++ = static_cast<png_byte>(color >> shift);
    }
    encoder.row(bytes.data());
  }
  encoder.end();
}

#endif

}  // namespace mapgen
