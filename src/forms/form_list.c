#include "app/jobs/form_type.h"

#define AS_ROW(enumerator, variable) [enumerator] = &(variable),

const FormType *form_of(const DetectorInfo *info) {
    static const FormType *const forms[FORMS] = {EACH_FORM(AS_ROW)};
    return forms[info->form];
}
