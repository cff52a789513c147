#include "formats/write/pictures/png_file.hpp"

#ifndef MAPGEN_NO_PNG
#include <png.h>
#endif

#include <algorithm>
#include <csetjmp>
#include <exception>
#include <istream>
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
             const PaintRow& /*paint*/, Alpha /*alpha*/) {
  throw Error("a PNG picture needs libpng, and this build of mapgen is without it");
}

Image read_png(std::istream& /*file*/, Size /*size*/) {
  throw Error("that needs libpng, and this build of mapgen is without it");
}

#else

namespace {

// libpng is C: it reports errors by longjmp, and no exception may pass through it.
class Codec {
 protected:
  template <typename Step>
  void call(png_structp png, Step step) {
    if (setjmp(png_jmpbuf(png)) == 0) step();
    if (error_) std::rethrow_exception(error_);
  }

  static void on_error(png_structp png, png_const_charp message) {
    static_cast<Codec*>(png_get_error_ptr(png))->error_ =
        std::make_exception_ptr(Error(std::string("libpng: ") + message));
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  std::exception_ptr error_;
};

class Encoder : Codec {
 public:
  explicit Encoder(Output& output)
      : output_(output),
        png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, static_cast<Codec*>(this), on_error,
                                     on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ != nullptr) return;
    png_destroy_write_struct(&png_, nullptr);
    throw std::bad_alloc();
  }
  ~Encoder() { png_destroy_write_struct(&png_, &info_); }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;

  void begin(png_uint_32 width, png_uint_32 height, int color_type) {
    call(png_, [&] {
      png_set_write_fn(png_, this, on_write, [](png_structp /*png*/) {});
      png_set_user_limits(png_, width, height);  // its own is a million for a side
      png_set_IHDR(png_, info_, width, height, 8, color_type, PNG_INTERLACE_NONE,
                   PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
      // Maps repeat the same few cells exactly, which a filter would only hide from deflate.
      png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
      png_write_info(png_, info_);
    });
  }
  void row(png_const_bytep bytes) {
    call(png_, [&] { png_write_row(png_, bytes); });
  }
  void end() {
    call(png_, [&] { png_write_end(png_, nullptr); });
  }

 private:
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
  png_structp png_;
  png_infop info_;
};

class Decoder : Codec {
 public:
  Decoder()
      : png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, static_cast<Codec*>(this), on_error,
                                    on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ != nullptr) return;
    png_destroy_read_struct(&png_, nullptr, nullptr);
    throw std::bad_alloc();
  }
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  // Asks for four bytes for each pixel, whatever the file has.
  Size begin(std::istream& file) {
    call(png_, [&] {
      png_set_read_fn(png_, &file, on_read);
      // Text and profiles are of no use here, and can unpack to any size.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
      png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
    });
    return {static_cast<int>(png_get_image_width(png_, info_)),
            static_cast<int>(png_get_image_height(png_, info_))};
  }
  void read(png_bytepp rows) {
    call(png_, [&] { png_read_image(png_, rows); });
  }

 private:
  static void on_read(png_structp png, png_bytep bytes, std::size_t count) {
    auto& file = *static_cast<std::istream*>(png_get_io_ptr(png));
    if (!file.read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count))) {
      png_error(png, "the file is cut short");
    }
  }

  png_structp png_;
  png_infop info_;
};

}  // namespace

void put_png(Output& output, std::int64_t width, std::int64_t height, const PaintRow& paint,
             Alpha alpha) {
  check_picture_size(width, height);
  std::vector<Color> pixels(width);
  std::vector<png_byte> bytes(4 * width);
  Encoder encoder(output);
  encoder.begin(static_cast<png_uint_32>(width), static_cast<png_uint_32>(height),
                alpha == Alpha::none ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA);
  for (int y = 0; y < height; ++y) {
    paint(y, pixels);
    png_byte* byte = bytes.data();
    if (alpha == Alpha::none) {
      for (const Color color : pixels) {
        for (const int shift : {16, 8, 0}) *byte++ = static_cast<png_byte>(color >> shift);
      }
    } else {
      for (const Color color : pixels) byte = std::ranges::copy(straight_rgba(color), byte).out;
      std::ranges::fill(pixels, 0);
    }
    encoder.row(bytes.data());
  }
  encoder.end();
}

Image read_png(std::istream& file, Size size) {
  Decoder decoder;
  if (decoder.begin(file) != size) throw Error("it is not of the size " + size_text(size));
  Image image{size, std::vector<Color>(size.area())};
  std::vector<png_bytep> rows(size.height);
  for (int y = 0; y < size.height; ++y) {
    rows[y] = reinterpret_cast<png_bytep>(&image.pixels[static_cast<std::size_t>(y) * size.width]);
  }
  decoder.read(rows.data());
  for (Color& pixel : image.pixels) {
    const auto* bytes = reinterpret_cast<const png_byte*>(&pixel);
    pixel = Color{bytes[3]} << 24 | Color{bytes[0]} << 16 | Color{bytes[1]} << 8 | bytes[2];
  }
  return image;
}

#endif

}  // namespace mapgen
