#include "app/parts/menu_entries.h"

#define MENU(id, row) extern const MenuType row;
#include "app/state/menu_list.h"

const MenuType *menu_type(MenuId id) {
    static const MenuType *const menus[MENUS] = {
#define MENU(id, row) [id] = &(row),
#include "app/state/menu_list.h"
    };
    return menus[id];
}
