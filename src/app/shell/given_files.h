/* Files that the user has dropped, or chosen in a browser, perhaps several at once. */
#pragma once

#include "app/shell/app.h"

/* `use` is for a picture. */
void give_file(App *app, const char *path, PictureUse use);

/* Call in every tick. It opens one document, or places each picture in turn, and names the rest. */
void open_given_files(App *app);
