/* Why a search has found nothing. */
#pragma once

#include "app/parts/mode_view.h"

EmptyResult why_empty(const QueryResult *result);
