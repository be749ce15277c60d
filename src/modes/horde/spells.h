/* The five spells. Each is one query of the index, which must be up to date. */
#pragma once

#include "modes/horde/game.h"

/* The cast that stands for a spell in the menu of shapes. */
CastKind spell_cast(Spell spell);

/* The circle stands in for any other cast. */
Spell spell_of(CastKind kind);

/* At a place, or from the hero toward it. */
aoe_status cast_spell(World *world, aoe_index *index, Spell spell, Vector aim);

/* Casts those whose time has come, and lets the earlier ones fade. */
aoe_status cast_due_spells(World *world, aoe_index *index);
