/* Text with a little markup. A line that starts with "- " is a bullet, and deeper for every two
 * spaces before that. **This** is bold. Between two $ signs, ^ raises and _ lowers the next
 * character, or a group in braces. A mark without its partner is shown as it is. */
#pragma once

#include "app/ui/widgets.h"

float ui_rich_height(const Ui *ui, float width, float size, const char *text);
/* Lines that do not fit the area are left out. */
void ui_rich_text(const Ui *ui, Rect area, float size, const char *text);
