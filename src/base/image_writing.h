/* Making PNG and JPEG files in memory. The caller frees the bytes, which are NULL after a failure.
 */
#pragma once

#include "base/image_file.h"

Bytes png_of_bitmap(const Bitmap *bitmap);

/* A file that holds a decoded picture as its bitmap shows it, and nothing else: no place, date,
 * camera, comment or preview. Where the bitmap has the file's own pixels, these are not compressed
 * again, so a clean file stays the same to the byte. */
Bytes clean_image_file(const ImageFile *image);
