#include "app/jobs/form_type.h"
#include "app/teach/tasks/form_tasks.h"

#define AS_ROW(enumerator, variable) [enumerator] = &(variable),

const FormType *form_of(const DetectorInfo *info) {
    static const FormType *const forms[FORMS] = {EACH_FORM(AS_ROW)};
    return forms[info->form];
}

const BuildMethod *build_method_of(const DetectorInfo *info) {
    static const BuildMethod *const methods[BUILD_METHODS] = {EACH_BUILD_METHOD(AS_ROW)};
    return methods[info->build_by_hand];
}
