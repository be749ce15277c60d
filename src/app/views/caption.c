#include "app/views/caption.h"

void draw_caption(const Ui *ui, Rect *area) {
    const Settings *settings = ui->settings;
    if (!settings->title[0] && !settings->caption[0])
        return;
    ui_paragraph(ui, area, bold(22, ui->theme->text), settings->title);
    ui_paragraph(ui, area, plain(17, ui->theme->text), settings->caption);
    cut_top(area, GAP);
}
