/* All that an action may ask of the desktop or the browser that the program runs in. */
#pragma once

#include "app/document/disk.h"

/* In a browser, copying works only during the browser's own event. */
bool host_copy_text(const char *text, Error *error);

/* The caller frees it. It is empty if the clipboard holds no text. */
char *host_pasted_text(void);

/* The address starts with http or https. */
bool host_open_link(const char *address, Error *error);

/* Reads the page that `./run.sh web` builds. The caller frees it. */
bool host_read_page(Bytes *page, Error *error);

/* Small texts that outlast the run, beside the backups. */
bool host_keep(const Backups *backups, const char *key, const char *text);

/* Gives every text whose key has this start, each followed by a line break, or fails if there is
 * none. The caller frees them. */
bool host_recall(const Backups *backups, const char *start, Bytes *text);

/* Opens the host's own dialog for choosing a file. False if it has none. */
bool host_pick_file(PictureUse use);

/* Copies the page's address with these options. It holds the scene, unless that is NULL. Only a
 * browser has an address. `starts_afresh` tells the user that the link leaves out the motion. */
bool host_copy_link(const Scene *scene, const char *options, bool starts_afresh, Error *error);
